import { expect, test } from 'vitest';
import { spriteOf } from '../../assets/atlases/testing/sprite-of.ts';
import { composeTile, tileOf } from './compose.ts';

function composed(sprite, size, { level = 0, mipLevel = 0, tick = 0 }) {
  const tile = tileOf({ sprite, slot: { page: 0, x: 8, y: 8, width: size, height: size } });
  const target = new Int32Array((tile.width >> level) * (tile.height >> level));
  composeTile(target, tile, level, mipLevel, tick);
  return [...new Uint32Array(target.buffer)];
}

test('an atlas with mipmaps shows those, and one without shows the image', () => {
  const sprite = spriteOf(2, [0xff0000ff, 2, 3, 4], { levels: 1 });
  expect(composed(sprite, 2, {})).toEqual([0xff0000ff, 2, 3, 4]);
  expect(composed(sprite, 2, { mipLevel: 1 })).toEqual([0xff0000ff, 0xff, 0xff, 0xff]);
  expect(composed(sprite, 2, { level: 1, mipLevel: 1 })).toEqual([0x450000ff]);
});

test.each([
  [true, [0, 0x55000055, 0xaa0000aa, 0xff0000ff, 0x80000080, 0]],
  [false, [0, 0, 0, 0xff0000ff, 0xff0000ff, 0]],
])('frames wrap round; with interpolate %s they mix, alpha included', (interpolate, expected) => {
  const frames = [3, 2].map((time, cell) => ({ cell, time }));
  const sprite = spriteOf(1, [0, 0xff0000ff], { frames: { width: 1, height: 1, frames, interpolate } });
  expect(expected.map((_, tick) => composed(sprite, 1, { tick })[0])).toEqual(expected);
});

test('padding repeats the edge texels, and halves with each level', () => {
  const [a, b, c, d] = [1, 2, 3, 4].map((red) => 0xff000000 + red);
  const slot = { page: 0, x: 2, y: 2, width: 2, height: 2 };
  const tile = tileOf({ sprite: spriteOf(2, [a, b, c, d], { levels: 1 }), slot }, 2);
  const target = new Int32Array(36);
  composeTile(target, tile, 0, 1, 0);
  expect(target.map((texel) => texel & 255).join('')).toBe(`${'111222'.repeat(3)}${'333444'.repeat(3)}`);
  composeTile(target, tile, 1, 1, 0);
  expect([new Set(target.subarray(0, 9)).size, target[0] >>> 24]).toEqual([1, 255]);
});
