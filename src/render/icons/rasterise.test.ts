import { expect, test } from 'vitest';
import { pngOf } from '../../assets/image/testing/png-of.ts';
import { flat, loadItems, node } from '../../assets/items/testing/item-packs.ts';
import { opaque } from '../../assets/models/testing/model-packs.ts';
import { rasterise } from './rasterise.ts';
import { texelsOf } from './texels.ts';

async function iconOf(files, size) {
  const { look, models } = await loadItems(files);
  const rgba = rasterise(look(), size, (skin) => texelsOf(skin, models.assets.atlases, () => undefined));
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
