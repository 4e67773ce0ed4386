import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { stackOf } from '../../core/item-stack.ts';
import { contextOf, dataOf, load } from '../testing/data-of.ts';
import { advance } from './progress.ts';

const [apple, bone] = [stackOf('minecraft:apple', 64), stackOf('minecraft:bone')];
const inventory = (conditions) => ({ trigger: 'inventory_changed', conditions });
const holding = (...items) => inventory({ items: items.map((each) => ({ items: each })) });
const changed = (stack) => ({ trigger: 'inventory_changed', slots: [apple, bone, undefined], changed: stack });
const entity = { type: 'minecraft:player', holder: 'me', position: { x: 0, y: 0, z: 0 } };

async function progress(advancement, event, earned = []) {
  const { data } = await dataOf({ 'advancement/a.json': advancement });
  const context = contextOf(data, { entity, block: stateOf('stone') });
  return advance(event, new Map([['minecraft:a', earned]]), context)[0];
}

test.each([
  [holding('apple'), changed(apple), true],
  [holding('apple'), changed(bone), false],
  [holding('apple', 'bone'), changed(undefined), true],
  [holding('apple', 'coal'), changed(apple), false],
  [inventory({ slots: { occupied: 2, full: 1, empty: { min: 1 } } }), changed(bone), true],
  [inventory({ player: { type: 'player', flags: { is_sneaking: true } } }), changed(bone), false],
  [inventory({ player: [{ condition: 'entity_properties', entity: 'this' }] }), changed(bone), true],
  [
    { trigger: 'placed_block', conditions: { location: { type: 'match_block', blocks: 'stone' } } },
    { trigger: 'placed_block' },
    true,
  ],
  [
    { trigger: 'placed_block', conditions: { location: [{ condition: 'block_state_property', block: 'dirt' }] } },
    { trigger: 'placed_block' },
    false,
  ],
  [{ trigger: 'impossible' }, changed(apple), false],
])('%j on %j', async (criterion, event, fires) => {
  expect((await progress({ criteria: { c: criterion } }, event)) !== undefined).toBe(fires);
});

const criteria = { a: holding('apple'), b: holding('bone'), c: holding('coal') };

test('requirements are an AND of ORs, and complete once', async () => {
  const advancement = { criteria, requirements: [['a'], ['b', 'c']], rewards: { experience: 5 } };
  expect(await progress(advancement, changed(apple))).toMatchObject({ criteria: ['a'], completed: false });
  expect(await progress(advancement, changed(apple), ['c'])).toMatchObject({
    completed: true,
    advancement: { rewards: { experience: 5 } },
  });
  expect(await progress(advancement, changed(bone), ['c', 'a'])).toBeUndefined();
  expect(await progress({ criteria }, changed(apple), ['c'])).toMatchObject({ completed: false });
});

test('requirements must name exactly the criteria', async () => {
  const failure = async (requirements) => (await load([{ 'advancement/a.json': { criteria, requirements } }])).problem;
  expect((await failure([['a', 'b']])).message).toContain('Add "c"');
  expect((await failure([['a', 'b', 'c', 'd']])).message).toContain('must be one of a, b, c');
});
