import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { filesOf } from '../packs/testing/files-of.ts';
import { loadData } from './load-data.ts';
import { compile, dataOf, load } from './testing/data-of.ts';

const YES = { type: 'survives_explosion' };
const biome = (effects, rest = {}) => ({ temperature: 1, downfall: 0, has_precipitation: false, effects, ...rest });

test('one bad entry fails the reload, and every bad file is named by pack, file and line', async () => {
  const outcome = await load([{ 'predicate/a.json': '{\n"type": "nope"}' }, { 'recipe/b.json': '{\n\n"type" 1}' }]);
  expect(outcome.ok).toBe(false);
  expect(outcome.problems).toMatchObject([
    { severity: 'fatal', pack: 'p0', path: 'data/minecraft/predicate/a.json', line: 2 },
    { severity: 'fatal', pack: 'p1', path: 'data/minecraft/recipe/b.json', line: 3 },
  ]);
});

test('only the top copy is read', async () => {
  expect(await load([{ 'predicate/a.json': '{' }, { 'predicate/a.json': YES }])).toMatchObject({
    ok: true,
    problems: [],
  });
});

test.each([
  ['26.3', ['data/old-dialect']],
  ['26.1', []],
])('over a base of %s, the older dialect gives %j', async (id, codes) => {
  const { problems } = await load(
    [{ 'predicate/a.json': [{ condition: 'survives_explosion' }] }],
    undefined,
    findVersion(id),
  );
  expect(problems.map(({ code }) => code)).toEqual(codes);
});

test('what is valid but not run is counted', async () => {
  const smelting = { type: 'minecraft:smelting', ingredient: 'sand', result: 'glass' };
  const { problems } = await dataOf({
    'recipe/a.json': smelting,
    'recipe/b.json': smelting,
    'function/f.mcfunction': 'effect',
  });
  expect(problems).toMatchObject([
    { severity: 'info', message: expect.stringContaining('the command effect, in 1 file') },
    { severity: 'info', message: expect.stringContaining('the recipe type smelting, in 2 files') },
  ]);
});

test('a plural folder is not read, and is named unless it has a twin', async () => {
  const { data, problems } = await dataOf({
    'functions/f.mcfunction': 'say',
    'predicates/a.json': YES,
    'predicate/a.json': YES,
  });
  expect(data.functions.size).toBe(0);
  expect(problems).toMatchObject([{ code: 'data/plural-folder', path: 'data/minecraft/functions/f.mcfunction' }]);
});

test('worldgen is read in both dialects, and only when the world opens', async () => {
  const opened = await dataOf({
    'worldgen/biome/new.json': biome({ water_color: '#0000ff' }, { attributes: { 'visual/sky_color': [1, 0, 0] } }),
    'worldgen/biome/old.json': biome({ water_color: 255, sky_color: 0xff0000 }),
    'worldgen/flat_level_generator_preset/f.json': {
      display: 'sand',
      settings: { layers: [{ block: 'air', height: 3 }] },
    },
  });
  const { biomes, flatPresets } = opened.data;
  expect(biomes.get('minecraft:new')).toMatchObject({
    waterColor: 0xff,
    attributes: { sky_color: ['override', [255, 0, 0, 255]] },
  });
  expect(biomes.get('minecraft:old')).toEqual(biomes.get('minecraft:new'));
  expect(flatPresets.get('minecraft:f')).toMatchObject({
    biome: 'minecraft:plains',
    layers: [{ state: 0, height: 3 }],
  });
  expect((await load([{ 'worldgen/biome/new.json': '{' }], opened)).data.biomes).toBe(biomes);
});

test('a reload reads only what changed, and compiles what asked for it', async () => {
  const files = { 'function/f.mcfunction': 'needs minecraft:a', 'function/g.mcfunction': 'say' };
  const first = await dataOf(files);
  const second = await load([{ ...files, 'predicate/a.json': YES }], first);
  expect([first.data.functions.size, second.data.functions.size, second.work.filesRead]).toEqual([1, 2, 1]);
  expect(second.data.functions.get('minecraft:g')).toBe(first.data.functions.get('minecraft:g'));
});

const name = fc.constantFrom('a', 'b', 'c');
const file = (folder, content, extension = 'json') =>
  fc.tuple(
    name.map((each) => `${folder}/${each}.${extension}`),
    content,
  );
const tag = (...ids) =>
  fc.record({
    replace: fc.boolean(),
    values: fc.array(fc.record({ id: fc.constantFrom('#a', '#b', ...ids), required: fc.boolean() }), { maxLength: 2 }),
  });
const anyFile = fc.oneof(
  file('tags/item', tag('apple', 'bone', 'no')),
  file('tags/function', tag('a', 'b')),
  file('function', fc.constantFrom('say', 'effect', 'broken', 'needs minecraft:a', '/say'), 'mcfunction'),
  file('predicate', fc.constantFrom(YES, [YES], '"a"', '"b"', { type: 'time_check' }, '{')),
  file(
    'recipe',
    name.map((each) => ({ type: 'crafting_shapeless', ingredients: [`#${each}`], result: 'bowl' })),
  ),
  file(
    'advancement',
    name.map((each) => ({ parent: each, criteria: { c: { trigger: 'tick' } }, rewards: { function: each } })),
  ),
);

function contentsOf({ problems, data }) {
  if (!data) return problems;
  const { tags, looks, environment, grammar, has, ...registries } = data;
  return [
    problems,
    looks,
    environment,
    ['item', 'function'].map((registry) => tags.ids(registry).map((id) => [id, ...tags.get(registry, id)])),
    Object.keys(registries)
      .sort()
      .map((key) => registries[key].keys().map((id) => [id, registries[key].get(id)])),
  ];
}

test('after any edits, failed ones too, a reload equals a cold load', async () => {
  const edit = fc.tuple(fc.nat(1), anyFile, fc.nat(3));
  await fc.assert(
    fc.asyncProperty(fc.array(edit, { minLength: 10, maxLength: 25 }), async (edits) => {
      const packs = [{}, {}];
      let previous = await dataOf(...packs);
      for (const [pack, [path, content], keep] of edits) {
        packs[pack][path] = keep > 0 ? content : undefined;
        const warm = await load(packs, previous);
        expect(contentsOf(warm)).toEqual(contentsOf(await load(packs)));
        if (warm.ok) previous = warm;
      }
    }),
    { numRuns: 20 },
  );
}, 30_000);

test("the base's loot tables are parsed at first use, and a circle through one is still found", async () => {
  const table = (value) => ({ pools: [{ rolls: 1, entries: [{ type: 'loot_table', value }] }] });
  const packOf = async (id, files) => ({ id, layers: [{ files: await filesOf(files) }] });
  const at = (name) => `data/minecraft/loot_table/${name}.json`;
  const packs = await Promise.all([
    packOf('vanilla', { [at('outer')]: table('inner'), [at('inner')]: {}, [at('damaged')]: '{' }),
    packOf('mine', { [at('inner')]: table('outer') }),
  ]);
  const { data, problems } = await loadData({ packs, compile });
  expect(problems).toMatchObject([{ pack: 'mine', code: 'data/circular-reference' }]);
  expect(data.lootTables.get('minecraft:outer').pools).toHaveLength(1);
  expect(data.lootTables.get('minecraft:damaged')).toBeUndefined();
});
