import { ttfOf } from '../src/formats/truetype/testing/ttf-of.ts';
import { expect, QUICK_OPTIONS, test } from './support/fixtures.ts';
import { mcmeta, stonePack, writeZip } from './support/packs.ts';

test.use({ flat: true });

test('the TrueType reader is loaded by the first pack that has such a font, even offline', async ({
  blank,
  site,
  page,
  context,
  temp,
}) => {
  const responses = [];
  context.on('response', (response) => response.request().serviceWorker() || responses.push(response));
  /** The script and the WebAssembly module each hold this name, whatever the build calls their files. */
  async function readerFiles() {
    const holds = await Promise.all(responses.map(async (each) => (await each.body()).includes('hb_font_create')));
    return responses.filter((_, at) => holds[at]);
  }

  await blank.open(site, { ...QUICK_OPTIONS, guiScale: 1 });
  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await blank.drop(writeZip(temp('red.zip'), { ...stonePack('#ff0000'), 'assets/minecraft/font/unused.ttf': ttfOf() }));
  expect(await readerFiles()).toEqual([]);

  responses.length = 0;
  await context.setOffline(true);
  await blank.refresh();
  await blank.run('/title @s times 0 100000 0', '/title @s title {"text":"A","shadow_color":0}');
  await blank.drop(
    writeZip(temp('font.zip'), {
      'pack.mcmeta': mcmeta(),
      'assets/minecraft/font/default.json': { providers: [{ type: 'ttf', file: 'a.ttf', size: 10 }] },
      'assets/minecraft/font/a.ttf': ttfOf(),
    }),
  );
  // The glyph is a square of half the em, and titles are magnified four times.
  await expect(page.locator('canvas.titles')).toHaveJSProperty('height', 20);
  expect((await readerFiles()).map((each) => each.fromServiceWorker())).toEqual([true, true]);
});
