import { expect, test } from 'vitest';
import { flat, loadItems, node } from './testing/item-packs.ts';

const override = (name, predicate) => ({ predicate, model: `item/${name}` });
const stick = (...overrides) => ({ 'models/item/stick.json': { ...flat('item/stick'), overrides } });

test('the last override that holds wins, without recursion', async () => {
  const { shows, models, problems } = await loadItems(
    {
      ...stick(
        override('a', { custom_model_data: 5 }),
        override('b', { custom_model_data: 2, damaged: 1 }),
        override('c', { pulling: 0 }),
      ),
      'models/item/a.json': { ...flat('item/a'), overrides: [override('c', { custom_model_data: 1 })] },
    },
    15,
  );
  const worn = { max_damage: 9, damage: 1 };
  const stacks = [
    {},
    { custom_model_data: 6 },
    { custom_model_data: { floats: [6] }, ...worn },
    { custom_model_data: 1, ...worn },
  ];
  expect([stacks.map((stack) => shows(stack)), problems]).toEqual([['stick', 'a', 'b', 'stick'], []]);
  expect(models.stacks().flatMap(({ components }) => Object.values(components))).toEqual([2, 5]);
});

test('an override of an absent model is blamed', async () => {
  const { problems } = await loadItems(stick(override('gone', { custom_model_data: 1 })), 15);
  expect(problems).toEqual([expect.stringContaining('error item/missing-model mine models/item/stick.json:')]);
});

test('since 1.21.4 overrides are ignored, with a warning unless the pack has a definition too', async () => {
  const files = stick(override('a', { custom_model_data: 1 }));
  const { shows, problems } = await loadItems(files, 46);
  expect([shows({ custom_model_data: 1 }), problems]).toEqual([
    'stick',
    ['warning model/overrides-ignored mine models/item/stick.json'],
  ]);
  expect((await loadItems({ ...files, 'items/stick.json': { model: node('b') } }, 46)).problems).toEqual([]);
});

test('an older version has its own tints, special models, names and items', async () => {
  const base = {
    'models/item/leather_boots.json': flat('item/a', 'item/b'),
    'models/item/chain.json': flat('item/c'),
    'models/item/chest.json': { parent: 'builtin/entity' },
  };
  const { look, shows, models, problems } = await loadItems({ 'models/item/mace.json': flat('item/a') }, 15, base);
  expect(look({}, {}, 'leather_boots').pieces.map(({ color }) => color)).toEqual([0xa06540, 0xffffff]);
  expect([shows({}, {}, 'iron_chain'), shows({}, {}, 'chest'), problems]).toEqual(['c', 'normal', []]);
  expect(models.ids()).toEqual(['chest', 'iron_chain', 'leather_boots', 'stick'].map((name) => `minecraft:${name}`));
});

test('a trident in hand has a model of its own, with its own overrides', async () => {
  const base = {
    'models/item/trident.json': flat('item/a'),
    'models/item/trident_in_hand.json': { ...flat('item/b'), overrides: [override('c', { custom_model_data: 1 })] },
  };
  const { shows, problems } = await loadItems({}, 15, base);
  const displays = ['gui', 'ground', 'fixed', 'firstperson_righthand', 'head'];
  expect(displays.map((display) => shows({}, { display }, 'trident'))).toEqual(['a', 'a', 'a', 'b', 'b']);
  expect([shows({ custom_model_data: 1 }, { display: 'head' }, 'trident'), problems]).toEqual(['c', []]);
});

test("code draws a trident whose model in hand is an entity's", async () => {
  const base = {
    'models/item/trident.json': flat('item/a'),
    'models/item/trident_in_hand.json': { parent: 'builtin/entity' },
  };
  const { pieces } = (await loadItems({}, 15, base)).look({}, { display: 'firstperson_righthand' }, 'trident');
  expect(pieces[0].skin).toEqual({ file: 'minecraft:textures/entity/trident.png' });
});
