import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { ttfOf } from '../src/formats/truetype/testing/ttf-of.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, stonePack, writeZip } from './support/packs.ts';
import { pixelsOf } from './support/pixels.ts';

const CLIENT = fileURLToPath(new URL('../dist/client', import.meta.url));

test.use({ flat: true });

test('only a ttf provider loads the TrueType reader, which is kept for offline', async ({ blank, context, temp }) => {
  const { page } = blank;
  // Its script and its WebAssembly module each hold this name, whatever the build calls their files.
  const readerFiles = readdirSync(join(CLIENT, 'assets')).filter((name) =>
    readFileSync(join(CLIENT, 'assets', name)).includes('hb_font_create'),
  );
  expect(readerFiles).toHaveLength(2);
  const requested = new Set();
  context.on('request', (request) => request.serviceWorker() || requested.add(basename(request.url())));
  const loaded = () => readerFiles.filter((name) => requested.has(name));

  const host = createServer(sirv(CLIENT)).listen(0, '127.0.0.1');
  await once(host, 'listening');
  try {
    await blank.open(`http://127.0.0.1:${host.address().port}/`, { ...QUICK_OPTIONS, guiScale: 1 });
    await blank.drop(writeZip(temp('red.zip'), { ...stonePack('#ff0000'), 'assets/minecraft/font/a.ttf': ttfOf() }));
    await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  } finally {
    host.close().closeAllConnections();
  }
  await blank.refresh();
  await blank.run('/title @s times 0 100000 0', '/title @s title {"text":"A","color":"#0100ff","shadow_color":0}');
  expect(loaded()).toEqual([]);

  const font = { providers: [{ type: 'ttf', file: 'a.ttf', size: 10 }] };
  await blank.drop(writeZip(temp('font.zip'), { 'pack.mcmeta': mcmeta(), 'assets/minecraft/font/default.json': font }));
  expect(loaded()).toEqual(readerFiles);
  // The glyph is a square of half the em, and titles are magnified four times.
  expect(await pixelsOf(blank, 0x0100ff)).toBe(20 * 20);
});
