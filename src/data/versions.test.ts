import { expect, test } from 'vitest';
import { findVersion } from '../core/versions.ts';
import { load } from './testing/data-of.ts';

const shapeless = (ingredient, result) => ({ type: 'crafting_shapeless', ingredients: [ingredient], result });
const table = (entry) => ({ pools: [{ rolls: 1, entries: [entry] }] });
const about = (predicate) => ({ condition: 'entity_properties', entity: 'this', predicate });

async function verdict(files, version) {
  const { problems } = await load([files], undefined, findVersion(version));
  return problems.find(({ severity }) => severity !== 'info')?.severity ?? '-';
}

const VERSIONS = ['1.20.1', '1.21.1', '1.21.4', '26.2', '26.3'];

test.each([
  ['recipe', shapeless({ item: 'stick' }, { item: 'stone' }), '- error error error error'],
  ['recipe', shapeless({ item: 'chain' }, { id: 'stone' }), 'error - error error fatal'],
  ['recipe', shapeless('stick', { id: 'stone' }), 'error error - - -'],
  ['recipe', shapeless('stick', 'stone'), 'error error error - -'],
  ['recipe', shapeless('#a:no', { id: 'stone' }), 'error error error error error'],
  ['recipe', shapeless({ tag: 'a:no' }, { id: 'stone' }), 'error warning error error error'],
  ['recipe', shapeless('stick', { id: 'stone', components: { no: 1 } }), 'error error error error fatal'],
  ['recipe', { type: 'smelting', ingredient: { item: 'sand' }, result: 'glass' }, '- error error error error'],
  ['recipe', { type: 'smelting', ingredient: 'snad', result: { id: 'glass' } }, 'error error error error fatal'],
  ['loot_table', table({ type: 'item', name: 'stoen' }), 'error error error error fatal'],
  ['loot_table', table({ type: 'loot_table', name: 'b' }), 'warning error error error error'],
  ['loot_table', table({ type: 'empty', condition: 'a:b' }), 'warning warning warning warning warning'],
  ['item_modifier', { function: 'set_nbt', tag: '{a:1}' }, '- error error error fatal'],
  ['predicate', { type: 'survives_explosion' }, 'error error error error -'],
  ['predicate', about({ type: 'pig' }), '- - - error error'],
  ['predicate', about({ entity_type: 'pig' }), 'warning warning warning - error'],
  ['predicate', about({ flag: {} }), '- - - error fatal'],
  ['tags/entity_type', { values: ['boat'] }, '- - error error error'],
  ['tags/worldgen/biome', { values: ['a:no'] }, 'error error error error error'],
  ['tags/damage_type', { values: [{ id: 'a:no', required: false }] }, '- - - - -'],
  ['tags/blocks', { values: ['#a:no'] }, 'warning warning warning warning warning'],
  ['enchantment', '{', '- fatal fatal fatal fatal'],
])('%s %j', async (folder, content, verdicts) => {
  const found = await Promise.all(VERSIONS.map((version) => verdict({ [`${folder}/a.json`]: content }, version)));
  expect(found.join(' ')).toBe(verdicts);
});

test('before 26.3 a bad file is left out, with what needs it, as one problem', async () => {
  const files = {
    'predicate/bad.json': '{',
    'predicate/good.json': { condition: 'survives_explosion' },
    'function/a.mcfunction': 'needs minecraft:bad',
    'tags/function/load.json': { values: ['a'] },
  };
  const { data, problems } = await load([files], undefined, findVersion('1.21.8'));
  expect([data.predicates.keys(), data.functions.keys()]).toEqual([['minecraft:good'], []]);
  expect(problems).toMatchObject([
    { severity: 'error', path: 'data/minecraft/predicate/bad.json', message: expect.stringContaining('2 more files') },
  ]);
});

test('a reload for another version judges every file again', async () => {
  const files = { 'recipe/a.json': shapeless({ item: 'chain' }, { id: 'stone' }) };
  const old = await load([files], undefined, findVersion('1.21.1'));
  expect(old.data.recipes.get('minecraft:a')).toMatchObject({ ingredients: [['minecraft:iron_chain']] });
  expect((await load([files], old, findVersion('1.21.4'))).data.recipes.size).toBe(0);
});

test('macros and continued lines came with 1.20.2', async () => {
  const files = { 'function/a.mcfunction': '$say $(a)' };
  expect([await verdict(files, '1.20.1'), await verdict(files, '1.20.2')]).toEqual(['error', '-']);
});

test("a tag may name a pack's own damage type, and members that cannot be looked up are said to be unchecked", async () => {
  const { problems } = await load([
    {
      'damage_type/mine.json': {},
      'tags/damage_type/a.json': { values: ['mine'] },
      'tags/worldgen/structure/a.json': { values: ['igloo'] },
    },
  ]);
  expect(problems.filter(({ path }) => path.includes('/tags/'))).toMatchObject([
    { severity: 'info', code: 'data/not-checked', message: expect.stringMatching(/for worldgen\/structure\.$/) },
  ]);
});
