import { expect, test } from 'vitest';
import { ItemModels } from '../../assets/items/item-models.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import { BASE, cubeOf, modelAssets, only } from '../../assets/models/testing/model-packs.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { readStack } from '../../ui/game-screens/read-stack.ts';
import { listShots } from './list-shots.ts';
import { planShot } from './plan-shot.ts';

const model = (name) => ({ type: 'model', model: `item/${name}` });
const [plain, rod, wand] = ['plain', 'rod', 'wand'].map(model);
const cases = [{ when: 'a "b"]', model: wand }];
const fallback = { type: 'select', property: 'custom_model_data', cases, fallback: plain };
const entries = [{ threshold: 0.1, model: rod }];
const mine = {
  'items/stick.json': { model: { type: 'range_dispatch', property: 'custom_model_data', entries, fallback } },
  'items/own.json': { model: rod },
  ...Object.fromEntries(['plain', 'rod', 'wand'].map((name) => [`models/item/${name}.json`, cubeOf('block/stone')])),
  ...Object.fromEntries(['oak_door', 'red_bed'].map((name) => [`blockstates/${name}.json`, only('stone')])),
};
const assets = await modelAssets({ vanilla: BASE, mine });
const items = new ItemModels({ ...assets.valueOf(modelsListener), atlases: assets.atlases });
const { resourceFormat } = assets;
const sources = {
  assets,
  readStack,
  entityTypes: new Set(),
  entities: { blockPieces: (state) => items.blockPieces(state) },
  screenAssets: { resourceFormat, items: () => items.stacks(), nameOf: () => '', has: () => true },
  surface: {
    rules: rulesFor(resourceFormat),
    glyphOf: () => ({ advance: 1, offset: 1 }),
    lookup: () => undefined,
    scalingOf: () => undefined,
    lookOf: (stack, context) => items.look(stack, context),
  },
};
const planned = (kind, id, size?) => planShot(sources, { kind, id }, size);

test('each listed item leads to its own model', async () => {
  const shots = (await listShots({ ...sources, assets: { ...assets, valueOf: () => ({ ids: () => [] }) } })).filter(
    ({ kind }) => kind === 'item',
  );
  const plans = await Promise.all(shots.map(({ id }) => planned('item', id)));
  expect(plans.map(({ overlay }) => items.look(overlay(0).picture.elements[0].stack).origin.models[0])).toEqual(
    ['rod', 'plain', 'rod', 'wand'].map((name) => `minecraft:item/${name}`),
  );
});

test.each([
  ['oak_door', ['0,1,0', '0,0,0']],
  ['oak_door[half=lower]', ['0,0,0']],
  ['red_bed[facing=east]', ['1,0,0', '0,0,0']],
])('%s stands at %s', async (id, places) => {
  expect((await planned('block', id)).scene.blocks.map(({ at }) => at.join())).toEqual(places);
});

test('a container is cut to its panel, and a menu fills the window', async () => {
  const furnace = await planned('screen', 'furnace{title:Oven,slots:{0:"stick 3"}}');
  expect([furnace.width, furnace.height]).toEqual([352, 332]);
  const { elements } = furnace.overlay(0).picture;
  expect(elements[0].bounds).toEqual({ left: 0, top: 0, right: 176, bottom: 166 });
  expect(elements.flatMap(({ stack }) => stack ?? [])).toMatchObject([{ id: 'minecraft:stick', count: 3 }]);
  expect(await planned('screen', 'pause', 160)).toMatchObject({ width: 160, height: 90 });
});

test.each([
  ['item', 'apple', 'has the item minecraft:apple'],
  ['item', 'stick[damage]', 'component=value'],
  ['block', 'Stone', 'is no id'],
  ['block', 'stone[a=b]x', 'data in { }'],
  ['entity', 'dodo', 'has no entity minecraft:dodo'],
  ['screen', 'furnace[cold]', "has no state 'cold'"],
  ['screen', 'furnace{slot:1}', "not 'slot'"],
  ['file', 'textures/none.png', 'has the file'],
  ['build', 'house', 'No build'],
  ['sound', 'click', 'is one of'],
])('the %s %s is refused', (kind, id, cause) => expect(planned(kind, id)).rejects.toThrow(cause));
