import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, createServer } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openBytes, utf8 } from '../zpak/testing/archives.ts';
import { readTree, scratch, writeTree } from './testing/scratch.ts';
import { compileErrors } from './testing/tsc.ts';
import { zpak } from './vite-plugin.ts';
import { Archive, httpSource } from './zpak.ts';

const project = () => ({
  root: scratch({
    'index.html': '<script type="module" src="/main.js"></script>',
    'main.js': `import { packs } from 'virtual:restitch/packs';
      import { asset } from './src/asset-ids.generated.ts';
      console.log(packs, asset('demo', 'assets/a.txt'));`,
    'packs/demo/pack.mcmeta': '{}',
    'packs/demo/assets/a.txt': 'one',
    'packs/demo/.env': 'private',
    'packs/tools/generate.js': '',
  }),
  configFile: false,
  logLevel: 'silent',
  plugins: [zpak()],
});

test('a build emits each pack, and ids that the compiler checks', async () => {
  const config = project();
  await build(config);
  const assets = join(config.root, 'dist/assets');
  const names = readdirSync(assets).filter((name) => name.endsWith('.zpak'));
  expect(names).toEqual([expect.stringMatching(/^demo-/)]);
  expect(Object.entries(readTree(assets)).find(([name]) => name.endsWith('.js'))[1]).toContain(names[0]);
  const archive = await openBytes(readFileSync(join(assets, names[0])));
  expect(archive.list().map(({ path }) => path)).toEqual(['assets/a.txt', 'pack.mcmeta']);
  const { asset } = await import(join(config.root, 'src/asset-ids.generated.ts'));
  expect(await archive.read(asset('demo', 'assets/a.txt'))).toEqual(utf8('one'));
  const use = (path) => `import { asset } from './src/asset-ids.generated.js'; asset('demo', '${path}');`;
  expect(compileErrors(config.root, use('assets/a.txt'))).toBe('');
  expect(compileErrors(config.root, use('assets/b.txt'))).toContain('assets/b.txt');
});

test('the dev server honours Range, and packs again after a save', async () => {
  const config = project();
  const server = await createServer({ ...config, server: { host: '127.0.0.1', port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const { packs } = await server.ssrLoadModule('virtual:restitch/packs');
  const url = new URL(packs[0].url, server.resolvedUrls.local[0]);
  const read = async () => (await Archive.open(await httpSource(url))).read('assets/a.txt');
  expect((await httpSource(url)).ranged).toBe(true);
  expect(await read()).toEqual(utf8('one'));
  await vi.waitUntil(() => server.watcher.getWatched()[join(config.root, 'packs/demo/assets')]?.length, 20_000);
  writeTree(config.root, { 'packs/demo/assets/a.txt': 'two' });
  await vi.waitFor(async () => expect(await read()).toEqual(utf8('two')), 20_000);
});
