import { expect, test } from 'vitest';
import { BASE, modelAssets } from '../../../assets/models/testing/model-packs.ts';
import { blockUsing } from './blocks.ts';
import { itemUsing } from './items.ts';

const model = (name) => ({ type: 'model', model: `item/${name}` });
const select = (property, when, then, more) => ({
  type: 'select',
  property,
  cases: [{ when, model: then }],
  fallback: model('plain'),
  ...more,
});
const range = (property, threshold, then, more) => ({
  type: 'range_dispatch',
  property,
  entries: [{ threshold, model: then }],
  fallback: model('plain'),
  ...more,
});
const when = (property, then, more) => ({
  type: 'condition',
  property,
  on_true: then,
  on_false: model('plain'),
  ...more,
});
const WANTED = model('wanted');

async function subjectWith(definition, path = 'items/stick.json') {
  const cube = { parent: 'block/stone' };
  const mine = { [path]: { model: definition }, 'models/item/plain.json': cube, 'models/item/wanted.json': cube };
  return itemUsing(await modelAssets({ vanilla: BASE, mine }), 'minecraft:models/item/wanted.json');
}

test.each([
  [range('custom_model_data', 7, WANTED, { index: 1 }), '[minecraft:custom_model_data={"floats":[0,7]}]'],
  [
    when('custom_model_data', select('custom_model_data', 'a', WANTED)),
    '[minecraft:custom_model_data={"flags":[true],"strings":["a"]}]',
  ],
  [select('component', 'Rod', WANTED, { component: 'custom_name' }), '[minecraft:custom_name="Rod"]'],
  [select('block_state', '5', WANTED, { block_state_property: 'age' }), '[minecraft:block_state={"age":"5"}]'],
  [range('damage', 0.5, WANTED), '[minecraft:damage=5000,minecraft:max_damage=10000]'],
  [when('using_item', range('use_duration', 0.9, WANTED, { scale: 0.05 })), ', using_item=true, use_duration=18'],
])('the stack that selects a model: %#', async (definition, rest) => {
  expect((await subjectWith(definition)).name).toBe(`minecraft:stick${rest}`);
});

test('a model that only a slot shows is shown as in a slot', async () => {
  expect(await subjectWith(select('display_context', 'gui', WANTED))).toMatchObject({
    name: 'minecraft:stick',
    display: 'gui',
  });
});

test("a pack's own definition is worn by an item of the game", async () => {
  expect((await subjectWith(WANTED, 'assets/mine/items/wand.json')).name).toBe(
    'minecraft:stick[minecraft:item_model="mine:wand"]',
  );
});

test('a parent is shown in the state whose model has it, and a random model many times', async () => {
  const mine = {
    'blockstates/redstone_lamp.json': {
      variants: {
        'lit=false': [{ model: 'block/stone' }, { model: 'block/rare' }],
        'lit=true': { model: 'block/lit' },
      },
    },
    'models/block/lit.json': { parent: 'block/glowing' },
    'models/block/glowing.json': { parent: 'block/stone' },
    'models/block/rare.json': { parent: 'block/stone' },
  };
  const assets = await modelAssets({ vanilla: BASE, mine });
  const lit = await blockUsing(assets, 'minecraft:models/block/glowing.json');
  expect(lit.blocks).toEqual([{ state: 'minecraft:redstone_lamp[lit=true]', at: [0, 0, 0] }]);
  expect((await blockUsing(assets, 'minecraft:models/block/rare.json')).blocks).toHaveLength(25);
  expect((await blockUsing(assets, 'minecraft:textures/block/stone.png')).name).toBe('minecraft:stone');
});
