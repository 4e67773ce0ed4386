import { expect, test } from 'vitest';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { box } from '../models/testing/model-packs.ts';
import { flat, loadItems, node } from './testing/item-packs.ts';

const RED = 0xff0000ff;
const inSixteenths = (values) => values.map((value) => Math.round(value * 160) / 10 + 0);
const firstCorner = (look) => inSixteenths(look.pieces[0].quads[0].positions.slice(0, 3));

test('a layer is a slab with a side for each edge of its visible texels', async () => {
  const { look } = await loadItems({
    'textures/item/stick.png': pngOf(16, 16, (x, y) => (y === 0 && x < 2 ? RED : 0)),
  });
  const [south, north, top, ...others] = look().pieces[0].quads;
  expect(inSixteenths(south.positions)).toEqual([-8, 8, 0.5, -8, -8, 0.5, 8, -8, 0.5, 8, 8, 0.5]);
  expect([south.uvs, north.uvs]).toEqual([
    [0, 0, 0, 1, 1, 1, 1, 0],
    [1, 0, 1, 1, 0, 1, 0, 0],
  ]);
  expect(inSixteenths(top.positions)).toEqual([-8, 8, -0.5, -8, 8, 0.5, -7, 8, 0.5, -7, 8, -0.5]);
  expect(inSixteenths(top.uvs)).toEqual([0.1, 0.1, 0.1, 0.9, 0.9, 0.9, 0.9, 0.1]);
  expect([others.length, look().guiLight]).toEqual([5, 'front']);
});

test('an animated layer has the sides of every frame that it uses', async () => {
  const { look } = await loadItems({
    'textures/item/stick.png': pngOf(4, 12, (x, y) => (y === 4 * x ? RED : 0)),
    'textures/item/stick.png.mcmeta': { animation: { frames: [0, 2] } },
  });
  expect(look().pieces[0].quads).toHaveLength(2 + 8);
});

test('layers stop at the first gap, and elements replace them', async () => {
  const gapped = { parent: 'builtin/generated', textures: { layer0: 'item/a', layer2: 'item/b' } };
  expect((await loadItems({ 'models/item/stick.json': gapped })).shows()).toBe('a');
  const shaped = { parent: 'item/a', textures: { all: 'item/c' }, elements: [box()] };
  expect((await loadItems({ 'models/item/stick.json': shaped })).shows()).toBe('c');
});

test('a display transform scales, turns about z, y and x, then moves; a left hand mirrors it', async () => {
  const display = {
    gui: { rotation: [90, 0, 90], translation: [1, 0, 99], scale: [9, 1, 1] },
    firstperson_righthand: { rotation: [0, 90, 0], translation: [2, 0, 0] },
  };
  const { look } = await loadItems({
    'models/item/a.json': { ...flat('item/a'), display },
    'models/item/stick.json': { parent: 'item/a', display: { head: { scale: [2, 2, 2] } } },
  });
  const corners = ['gui', 'firstperson_righthand', 'firstperson_lefthand', 'head'].map((display) =>
    firstCorner(look({}, { display })),
  );
  expect(corners).toEqual([
    [-7, -0.5, 48],
    [2.5, 8, 8],
    [-2.5, 8, -8],
    [-16, 16, 1],
  ]);
});

test('transformations nest, in either form, and only since 26.1', async () => {
  const still = [0, 0, 0, 1];
  const parts = {
    translation: [0, 0, 0],
    left_rotation: { angle: Math.PI / 2, axis: [0, 0, 1] },
    scale: [1, 2, 1],
    right_rotation: still,
  };
  const rows = [1, 0, 0, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
  const model = { type: 'composite', transformation: rows, models: [node('a', { transformation: parts })] };
  const cornerIn = async (format) => firstCorner((await loadItems({ 'items/stick.json': { model } }, format)).look());
  expect([await cornerIn(84), await cornerIn(75)]).toEqual([
    [-24, -8, 0.5],
    [-8, 8, 0.5],
  ]);
});

test('a special model is drawn in place of its base', async () => {
  const model = { type: 'special', base: 'item/a', model: { type: 'minecraft:chest', texture: 'ender' } };
  const { look } = await loadItems({ 'items/stick.json': { model } });
  expect(look().pieces[0].skin).toEqual({ atlas: 'minecraft:chests', sprite: 'minecraft:entity/chest/ender' });
});
