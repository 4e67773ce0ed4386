import fc from 'fast-check';
import { expect, test } from 'vitest';
import { spriteOf } from '../../assets/atlases/testing/sprite-of.ts';
import { composeTile, tileOf } from './compose.ts';

function composed(sprite, size, { level = 0, mipLevel = 0, tick = 0 }) {
  const tile = tileOf({ sprite, slot: { page: 0, x: 8, y: 8, width: size, height: size } });
  return [...new Uint32Array(composeTile(tile, level, mipLevel, tick))];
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
  expect(
    composeTile(tile, 0, 1, 0)
      .map((texel) => texel & 255)
      .join(''),
  ).toBe(`${'111222'.repeat(3)}${'333444'.repeat(3)}`);
  const target = composeTile(tile, 1, 1, 0);
  expect([new Set(target).size, target[0] >>> 24]).toEqual([1, 255]);
});

test('any band of sprites side by side has their texels and padding, and nothing else', () => {
  const image = fc.tuple(fc.integer({ min: 1, max: 70 }), fc.integer({ min: 1, max: 5 })).chain(([width, height]) => {
    const length = width * height;
    const pixels = fc.array(fc.constantFrom(0, 0, 1, -2), { minLength: length, maxLength: length });
    return fc.record({ width: fc.constant(width), height: fc.constant(height), pixels });
  });
  const images = fc.array(image, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(images, fc.nat(3), fc.nat(8), fc.integer({ min: 1, max: 9 }), (all, padding, top, rows) => {
      let width = 0;
      const placements = all.map(({ pixels, ...size }) => {
        const slot = { page: 0, x: width + padding, y: padding, ...size };
        width += size.width + 2 * padding;
        return { slot, sprite: spriteOf(size.width, pixels), pixels };
      });
      const expected = new Int32Array(width * rows).map((_, at) => {
        const [x, y] = [at % width, top + Math.floor(at / width)];
        const { slot, pixels } = placements.findLast((each) => each.slot.x - padding <= x);
        const within = (value, size) => Math.min(Math.max(value, 0), size - 1);
        if (y >= slot.height + 2 * padding) return 0;
        return pixels[within(y - slot.y, slot.height) * slot.width + within(x - slot.x, slot.width)];
      });
      const tile = { page: 0, x: 0, y: top, width, height: rows, padding, placements: placements.toReversed() };
      expect(composeTile(tile, 0, 0, 0)).toEqual(expected);
    }),
    { numRuns: 300 },
  );
});
