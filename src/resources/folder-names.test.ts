import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { loadPack } from '../packs/load-pack.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { openSnapshot } from './open-snapshot.ts';
import { inlineMatcher } from './testing/snapshot-of.ts';

async function snapshotOn(release, ...contents) {
  const packs = await Promise.all(
    contents.map(async ({ filter, ...files }, at) => {
      const metadata = { pack: { description: '', pack_format: findVersion(release).formats.data[0] }, filter };
      const all = await filesOf({ 'pack.mcmeta': metadata, ...files });
      return (await loadPack({ id: `p${at}`, files: all, tree: 'data', version: findVersion(release) })).stacked;
    }),
  );
  return openSnapshot({ packs, tree: 'data', match: inlineMatcher });
}

test.each([
  ['1.20.6', ['data/n/recipes/a.json', 'data/n/tags/blocks/a.json']],
  ['1.21', ['data/n/recipe/a.json', 'data/n/tags/block/a.json']],
])('%s reads its own spelling of a folder', async (release, paths) => {
  const folders = ['recipe', 'recipes', 'tags/block', 'tags/blocks'];
  const snapshot = await snapshotOn(release, Object.fromEntries(folders.map((name) => [`data/n/${name}/a.json`, {}])));
  expect(['n:recipe/a.json', 'n:tags/block/a.json'].map((id) => snapshot.get(id).path)).toEqual(paths);
});

test('a filter names a plural folder as it is spelled', async () => {
  const low = { 'data/n/recipes/a.json': {}, 'data/n/recipes/b.json': {} };
  const snapshot = await snapshotOn('1.20.1', low, { filter: { block: [{ path: '^recipes/a' }] } });
  expect(snapshot.list('recipe', '.json')).toEqual(['n:recipe/b.json']);
});

test('a badly named folder is one problem, with a count', async () => {
  const paths = ['Old Ones/a.json', 'Old Ones/B.json', 'Old Ones/deep/c.json', 'D.json'];
  const { problems } = await snapshotOn('1.21', Object.fromEntries(paths.map((path) => [`data/n/x/${path}`, {}])));
  expect(problems).toMatchObject([
    { path: 'data/n/x/D.json' },
    { path: 'data/n/x/Old Ones', message: expect.stringContaining('the 3 files in it') },
  ]);
});
