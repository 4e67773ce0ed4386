import { expect, test } from 'vitest';
import { flat, loadItems, node } from '../../assets/items/testing/item-packs.ts';
import { opaque } from '../../assets/models/testing/model-packs.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { rasterise } from './rasterise.ts';
import { skinImage } from './skin-image.ts';

const RED_GLINT = { width: 1, height: 1, pixels: Uint32Array.of(0xff0000ff) };

async function iconOf(files, size, { components = {}, tick = 0, blocks = 1 } = {}) {
  const { look, models } = await loadItems(files);
  const sources = { atlases: models.assets.atlases, imageOf: () => RED_GLINT, tick: () => tick };
  const images = look(components).pieces.map(({ skin }) => skinImage(skin, sources));
  const rgba = rasterise(look(components), size, images, blocks);
  return (x, y) => [...rgba.subarray((y * size + x) * 4).slice(0, 4)];
}

test('a flat item is its texels, with its layers tinted and blended in order', async () => {
  const pixel = await iconOf(
    {
      'textures/item/a.png': pngOf(16, 16, (x, y) => (y < 8 ? 0xffff0000 + x : 0)),
      'textures/item/b.png': pngOf(16, 16, (x) => (x === 0 ? 0x80ffffff : 0)),
      'models/item/a.json': flat('item/a', 'item/b'),
      'items/stick.json': { model: node('a', { tints: [-1, 0x00ff00].map((value) => ({ type: 'constant', value })) }) },
    },
    32,
  );
  expect([pixel(31, 15), pixel(31, 16), pixel(1, 0), pixel(1, 31)]).toEqual([
    [15, 0, 255, 255],
    [0, 0, 0, 0],
    [0, 128, 127, 255],
    [0, 255, 0, 128],
  ]);
});

test('a block shows its top brightest, then its left, then its right, with no gap between', async () => {
  const pixel = await iconOf(
    {
      'textures/block/stone.png': opaque(0xffffff),
      'models/item/stick.json': {
        parent: 'block/stone',
        display: { gui: { rotation: [30, 225, 0], scale: [0.625, 0.625, 0.625] } },
      },
    },
    32,
  );
  const [top, left, right] = [pixel(16, 6), pixel(8, 20), pixel(24, 20)].map(([red]) => red);
  expect([top, left < top, right < left, pixel(0, 0)[3]]).toEqual([255, true, true, 0]);
  expect(Array.from({ length: 24 }, (_, x) => pixel(x + 4, 12)[3])).toEqual(new Array(24).fill(255));
});

test.each([
  [{ enchantments: { sharpness: 1 } }, 143],
  [{ enchantments: { levels: { sharpness: 1 } } }, 143],
  [{ enchantment_glint_override: true }, 143],
  [{ enchantments: { sharpness: 1 }, enchantment_glint_override: false }, 0],
  [{ enchantments: {} }, 0],
])('with %j, the glint adds %i once to both layers, and nothing beside them', async (components, red) => {
  const files = {
    'textures/item/stick.png': pngOf(16, 16, (x) => (x < 8 ? 0xffff0000 : 0)),
    'models/item/stick.json': flat('item/stick', 'item/stick'),
  };
  const pixel = await iconOf(files, 16, { components });
  expect([pixel(7, 7), pixel(8, 7)].flat()).toEqual([red, 0, 255, 255, 0, 0, 0, 0]);
});

test('an animated item shows the frame of the tick, blended if it interpolates', async () => {
  const files = {
    'textures/item/stick.png': pngOf(16, 32, (_, y) => (y < 16 ? 0xff000000 : 0xff0000c8)),
    'textures/item/stick.png.mcmeta': { animation: { frametime: 4, interpolate: true } },
  };
  const reds = [0, 1, 4].map(async (tick) => (await iconOf(files, 16, { tick }))(8, 8)[0]);
  expect(await Promise.all(reds)).toEqual([0, 50, 200]);
});

test('a wider picture holds what lies beyond the slot, at the same scale', async () => {
  const doubled = { ...flat('item/stick'), display: { gui: { scale: [2, 2, 2] } } };
  const pixel = await iconOf({ 'models/item/stick.json': doubled }, 48, { blocks: 3 });
  expect([7, 8, 39, 40].map((x) => pixel(x, 24)[3])).toEqual([0, 255, 255, 0]);
});
