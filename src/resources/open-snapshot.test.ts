import { expect, test } from 'vitest';
import { SurroundingsError } from '../core/problem.ts';
import { LATEST_VERSION } from '../core/versions.ts';
import { loadPack } from '../packs/load-pack.ts';
import type { StackedPack } from '../packs/pack.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { idMatcherOf } from './id-matcher.ts';
import { openSnapshot } from './open-snapshot.ts';
import type { Resource } from './snapshot.ts';
import { inlineMatcher } from './testing/snapshot-of.ts';

/** Each file holds its own path. */
async function packOf(id: string, paths: string[], sections: object = {}): Promise<StackedPack> {
  const metadata = { pack: { description: '', min_format: 97, max_format: 97 }, ...sections };
  const files = await filesOf({ 'pack.mcmeta': metadata, ...Object.fromEntries(paths.map((path) => [path, path])) });
  const result = await loadPack({ id, files, tree: 'assets', version: LATEST_VERSION });
  if (!result.ok) throw new Error(result.problem.message);
  return result.stacked;
}

const open = (packs: StackedPack[], match = inlineMatcher) => openSnapshot({ packs, tree: 'assets', match });
const blocking = (...block: object[]) => ({ filter: { block } });
const origin = (resource?: Resource) => resource && [resource.pack, resource.metadata?.pack].filter(Boolean).join('+');
const [PNG, META] = ['assets/n/a.png', 'assets/n/a.png.mcmeta'];

test.each([
  [[PNG], undefined, 'P2', ['P1+P1', 'P2']],
  [[META], undefined, 'P1+P2', ['P1+P1']],
  [[], '\\.mcmeta$', 'P1', ['P1']],
  [[], 'a\\.png', undefined, []],
  [[PNG], 'a\\.png', 'P2', ['P2']],
])('a pack with %j and the filter %s, over an image and its metadata', async (paths, path, winner, stack) => {
  const snapshot = await open([
    await packOf('P1', [PNG, META]),
    await packOf('P2', paths, path ? blocking({ path }) : {}),
  ]);
  expect(origin(snapshot.get('n:a.png'))).toBe(winner);
  expect(snapshot.stack('n:a.png').map(origin)).toEqual(stack);
  expect(snapshot.list('', '')).toEqual(winner ? ['n:a.png'] : []);
});

test.each([
  [[{ path: 'stone' }], ['a:x', 'a:y', 'c:y']],
  [
    [
      { namespace: 'a', path: 'x' },
      { namespace: 'b', path: 'y' },
    ],
    ['c:redstone_ore.png', 'c:y'],
  ],
  [[{ namespace: 'a' }, { path: 'x' }], []],
  [[], ['c:redstone_ore.png', 'a:x', 'a:y', 'c:y']],
])('the filter %j leaves %j', async (block, left) => {
  const lower = await packOf('lower', ['assets/a/x', 'assets/a/y', 'assets/c/y', 'assets/c/redstone_ore.png']);
  expect((await open([lower, await packOf('upper', [], blocking(...block))])).list('', '')).toEqual(left);
});

test('a runaway filter hides nothing, and is named', async () => {
  const timedOut = idMatcherOf({ run: () => Promise.reject(new Error('Out of time.')) });
  const snapshot = await open([await packOf('P1', [PNG]), await packOf('P2', [], blocking({}))], timedOut);
  expect(snapshot.get('n:a.png')?.pack).toBe('P1');
  expect(snapshot.problems).toMatchObject([{ code: 'pack/filter-runaway', pack: 'P2', line: 7 }]);
});

test("overlays and their base are one pack, and an overlay's image keeps the base's metadata", async () => {
  const entries = ['first', 'last'].map((directory) => ({ directory, min_format: 97, max_format: 97 }));
  const paths = [PNG, META, `last/${PNG}`, `first/${PNG}`, 'undeclared/assets/n/b.png'];
  const snapshot = await open([await packOf('P', paths, { overlays: { entries } })]);
  expect(snapshot.stack('n:a.png')).toMatchObject([{ path: `last/${PNG}`, metadata: { path: META } }]);
  expect(snapshot.list('', '')).toEqual(['n:a.png']);
});

test('listings are recursive, sorted and exact about their directory', async () => {
  const paths = ['a/models/b.json', 'z/models/a/a.json', 'a/models2/a.json', 'a/models/c.txt', 'a/models.json'];
  const snapshot = await open([
    await packOf(
      'P',
      paths.map((path) => `assets/${path}`),
    ),
  ]);
  expect(snapshot.list('models', '.json')).toEqual(['z:models/a/a.json', 'a:models/b.json']);
  expect(() => snapshot.list('models/', '')).toThrow(/slash/);
});

test('a pack whose folders the game would not look in is told so', async () => {
  const snapshot = await open([await packOf('P', ['Assets/n/a.png', 'minecraft/textures/a.png'])]);
  expect(snapshot.problems).toMatchObject([{ code: 'pack/empty', pack: 'P' }]);
});

test('illegal names are reported and left out', async () => {
  const paths = [PNG, 'assets/n/My File.png', 'assets/Bad/a', 'assets/Bad/b', 'assets/n/.DS_Store'];
  const snapshot = await open([await packOf('P', paths)]);
  expect(snapshot.list('', '')).toEqual(['n:a.png']);
  expect(snapshot.problems.map(({ code, path }) => [code, path])).toEqual([
    ['pack/illegal-namespace', 'assets/Bad'],
    ['pack/illegal-file-name', 'assets/n/My File.png'],
  ]);
});

test('a layer serves only its namespaces, and no filter hides a permanent one', async () => {
  const files = await filesOf({ 'assets/ours/a': '', 'assets/other/a': '' });
  const vanilla = { id: 'vanilla', layers: [{ files, permanent: true, namespaces: ['ours'] }] };
  expect((await open([vanilla, await packOf('P', [], blocking({}))])).list('', '')).toEqual(['ours:a']);
});

test('a read spans packs in the order asked for, and a failed one names its pack', async () => {
  const lower = await packOf('P1', [PNG, 'assets/n/b']);
  const snapshot = await open([lower, await packOf('P2', [META])]);
  const image = snapshot.get('n:a.png');
  const raw = await snapshot.read([image, image?.metadata, snapshot.get('n:b')]);
  expect(raw.map(({ bytes }) => new TextDecoder().decode(bytes))).toEqual([PNG, META, 'assets/n/b']);

  const files = { ...lower.layers[0].files, read: () => Promise.reject(new Error('Unplugged.')) };
  const failure = await (await open([{ id: 'P1', layers: [{ files }] }])).read([image]).catch((error) => error);
  expect(failure).toBeInstanceOf(SurroundingsError);
  expect(failure.pack).toBe('P1');
});
