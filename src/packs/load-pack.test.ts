import { describe, expect, test } from 'vitest';
import { LATEST_VERSION, type Tree } from '../core/versions.ts';
import { loadPack } from './load-pack.ts';
import { declaredLanguages } from './metadata/pack-metadata.ts';
import { bytesOf, filesOf, type TestFiles } from './testing/files-of.ts';

const PACK = { description: 'x', min_format: 97, max_format: 97 };

async function load(metadata: TestFiles[string], tree: Tree = 'assets') {
  return loadPack({ id: 'file/a', files: await filesOf({ 'pack.mcmeta': metadata }), tree, version: LATEST_VERSION });
}

async function loaded(metadata: TestFiles[string], tree?: Tree) {
  const result = await load(metadata, tree);
  if (!result.ok) throw new Error(result.problem.message);
  return { ...result.info, ...result.stacked };
}

const _ = undefined;
test.each<[min: unknown, max: unknown, single: unknown, supported: unknown, verdict: string, tree?: Tree]>([
  [97, 97, _, _, 'compatible'],
  [[97], [97], _, _, 'compatible'],
  [[97, 1, 9], [97, 1], _, _, 'compatible'],
  [97.9, 97.1, _, _, 'compatible'],
  [97, [97, 0], _, _, 'too_old'],
  [[97, 2], 97, _, _, 'too_new'],
  [65, 96, _, _, 'too_old'],
  [98, 97, _, _, 'unknown'],
  [97, _, _, _, 'unknown'],
  ['97', 97, _, _, 'unknown'],
  [[], 97, _, _, 'unknown'],
  [84, 97, 84, _, 'compatible'],
  [84, 97, 64, _, 'unknown'],
  [84, 97, _, [84, 97], 'unknown'],
  [_, _, _, _, 'unknown'],
  [_, _, 1, _, 'too_old'],
  [_, _, 64, _, 'too_old'],
  [_, _, 65, _, 'unknown'],
  [_, _, 97, _, 'unknown'],
  [_, _, 34, [34, 64], 'too_old'],
  [_, _, 34, { min_inclusive: 34, max_inclusive: 64 }, 'too_old'],
  [_, _, 34, 34, 'too_old'],
  [_, _, 34, [34, 99], 'unknown'],
  [_, _, _, [34, 64], 'unknown'],
  [34, 97, 34, _, 'unknown'],
  [34, 97, 34, [34, 64], 'compatible'],
  [34, 97, 34, [34, 97], 'compatible'],
  [34, 97, 34, [34, 70], 'unknown'],
  [9, 97, 9, [9, 64], 'unknown'],
  [9, 97, 15, [9, 64], 'compatible'],
  [_, _, 81, _, 'too_old', 'data'],
  [81, 121, _, _, 'unknown', 'data'],
  [82, [121, 0], _, _, 'compatible', 'data'],
])('min %j, max %j, pack_format %j, supported %j is %s', async (min, max, single, supported, verdict, tree) => {
  const pack = { description: '', min_format: min, max_format: max, pack_format: single, supported_formats: supported };
  const { compatibility, problems } = await loaded({ pack }, tree);
  expect(compatibility).toBe(verdict);
  expect(problems?.map((problem) => problem.severity)).toEqual(verdict === 'compatible' ? [] : ['warning']);
});

test('an incompatible pack is told the versions', async () => {
  const { problems } = await loaded({ pack: { description: '', pack_format: 6 } });
  expect(problems).toMatchObject([
    { code: 'pack/incompatible', message: expect.stringMatching(/1\.16\.2.*older.*26\.3/) },
  ]);
});

test('a BOM, CRLF, accents and "97.0" change nothing', async () => {
  const text = '\ufeff{"pack":{\r\n"description":"Été","min_format":97.0,"max_format":97.0}}\r\n';
  expect(await loaded(text)).toMatchObject({ description: 'Été', compatibility: 'compatible', problems: [] });
});

test.each<[TestFiles[string], string, number?]>([
  [undefined, 'pack/no-metadata'],
  ['{"pack":{\n"description":"",}}', 'json/', 2],
  [[], 'pack/metadata', 1],
  [{}, 'pack/metadata', 1],
  [{ pack: { pack_format: 1 } }, 'pack/description', 2],
  [{ pack: { description: [] } }, 'pack/description', 3],
  [{ pack: PACK, overlays: {} }, 'pack/overlays', 7],
  [{ pack: PACK, features: { enabled: ['vanilla', 'bundle'] } }, 'pack/features', 10],
])('%j is dropped', async (metadata, code, line) => {
  const result = await load(metadata);
  expect(result).toMatchObject({ ok: false, problem: { code: expect.stringContaining(code), pack: 'file/a' } });
  expect(result.ok || result.problem.line).toBe(line);
});

describe('overlays', () => {
  const entry = (directory: string, min?: number, max?: number, formats?: number[]) => ({
    directory,
    min_format: min,
    max_format: max,
    formats,
  });
  const withOverlays = (...entries: object[]) => ({ pack: { description: '' }, overlays: { entries } });

  test("those that hold the game's format apply, even when the pack's own formats are invalid", async () => {
    const pack = await loaded(
      withOverlays(entry('a', 90, 99), entry('b', 70, 96), entry('c'), entry('..', 97, 97), entry('d', 97, 97)),
    );
    expect(pack.overlays).toEqual(['a', 'd']);
    expect(pack.problems?.filter(({ code }) => code === 'pack/overlays')).toHaveLength(2);
  });

  test('beside an old entry, every entry has "formats"', async () => {
    const metadata = withOverlays(entry('old', _, _, [18, 64]), entry('new', 70, 97, [70, 97]));
    expect((await loaded(metadata)).overlays).toEqual(['new']);
  });

  test.each([
    [[entry('a/b', 97, 97)]],
    [[entry('a', 97)]],
    [[entry('a', 98, 97)]],
    [[entry('a', _, _, [18, 65])]],
    [[entry('a', 70, 97, [70, 97])]],
    [[entry('a', 34, 97, [35, 97])]],
    [[entry('old', _, _, [18, 64]), entry('new', 70, 97)]],
  ])('%j drops the pack', async (entries) => {
    expect(await load(withOverlays(...entries))).toMatchObject({ ok: false, problem: { code: 'pack/overlays' } });
  });
});

test("the launcher's languages need no other section", () => {
  expect([...declaredLanguages(bytesOf({ language: { a: { name: 'A', region: 'B' } } })).keys()]).toEqual(['a']);
  expect(['{', 'null', '{}'].map((text) => declaredLanguages(bytesOf(text)).size)).toEqual([0, 0, 0]);
});

test('features and languages are read', async () => {
  const language = { pirate: { name: 'Pirate', region: 'Seas' } };
  const pack = await loaded({ pack: PACK, features: { enabled: ['vanilla', 'minecraft:trade_rebalance'] }, language });
  expect(pack.features).toEqual(['minecraft:vanilla', 'minecraft:trade_rebalance']);
  expect([...pack.languages]).toEqual([['pirate', { name: 'Pirate', region: 'Seas', bidirectional: false }]]);
});

test.each([
  [{ filter: { block: [{ path: 'a' }, { path: '*.png' }] } }, 'pack/filter', 13],
  [{ filter: {} }, 'pack/filter', 7],
  [{ language: { a: { name: 'A', region: '' } } }, 'pack/language', 10],
  [{ language: { seventeen_letters: { name: 'A', region: 'B' } } }, 'pack/language', 8],
])('the invalid section of %j is ignored', async (section, code, line) => {
  const pack = await loaded({ pack: PACK, ...section });
  expect(pack).toMatchObject({
    filter: undefined,
    languages: new Map(),
    problems: [{ severity: 'error', code, line }],
  });
});

test("a regex that cannot be previewed is not the pack's fault", async () => {
  const pack = await loaded({ pack: PACK, filter: { block: [{ path: '\\X' }, { path: 'a' }] } });
  expect(pack.filter?.paths).toHaveLength(1);
  expect(pack.problems).toMatchObject([{ severity: 'info', code: 'pack/filter-not-previewed' }]);
});
