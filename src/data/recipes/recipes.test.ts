import { expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { dataOf, load } from '../testing/data-of.ts';
import { craft } from './craft.ts';

const ITEMS = { a: 'apple', b: 'bone', o: 'oak_planks', i: 'birch_planks' };
const SHAPED = { type: 'crafting_shaped', pattern: ['ab ', 'a  '], key: { a: 'apple', b: 'bone' }, result: 'stick' };
const SHAPELESS = {
  type: 'crafting_shapeless',
  ingredients: ['#planks', 'oak_planks'],
  result: { id: 'bowl', count: 2 },
};

function made(data, rows) {
  const cells = [...rows.join('')].map((symbol) => ITEMS[symbol] && stackOf(`minecraft:${ITEMS[symbol]}`));
  return craft(data, cells, rows[0].length)?.result;
}

const { data } = await dataOf({
  'recipe/shaped.json': SHAPED,
  'recipe/shapeless.json': SHAPELESS,
  'tags/item/planks.json': { values: ['oak_planks', 'birch_planks'] },
});

test.each([
  ['ab/a ', 'stick'],
  ['ba/ a', 'stick'],
  ['   / ab/ a ', 'stick'],
  ['a /ab', undefined],
  ['aa/b ', undefined],
  ['ab/aa', undefined],
  ['oi/  ', 'bowl'],
  ['i /  / o', 'bowl'],
  ['ii/  ', undefined],
  ['oi/o ', undefined],
  ['  /  ', undefined],
])('the grid "%s" makes %s', (grid, item) => {
  expect(made(data, grid.split('/'))?.id).toBe(item && `minecraft:${item}`);
});

test('the older dialect loads, with one error', async () => {
  const ingredients = [{ item: 'apple' }, [{ item: 'bone' }]];
  const old = await dataOf({ 'recipe/r.json': { ...SHAPELESS, ingredients, result: { item: 'bowl', count: 3 } } });
  expect(made(old.data, ['ba'])).toEqual(stackOf('minecraft:bowl', 3));
  expect(old.problems).toMatchObject([{ severity: 'error', code: 'data/old-dialect', line: 4 }]);
});

test.each([
  [{ pattern: ['abc'] }, 'does not define'],
  [{ pattern: ['a'] }, '"key.b" is not a character of the pattern'],
  [{ pattern: ['ab', 'a'] }, 'like the first row'],
  [{ pattern: ['abab'] }, '1 to 3'],
  [{ result: 'stik' }, 'minecraft:stik, which does not exist'],
  [{ type: 'crafting_shapd' }, 'a recipe type that 26.3 has'],
])('%j fails the reload', async (change, cause) => {
  const { problem } = await load([{ 'recipe/r.json': { ...SHAPED, ...change } }]);
  expect(problem).toMatchObject({ code: 'recipe/invalid', message: expect.stringContaining(cause) });
});
