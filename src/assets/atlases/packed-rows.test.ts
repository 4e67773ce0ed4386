import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crop } from './image-edits.ts';
import { packSprite } from './pack-sprite.ts';
import { cellImage } from './packed-rows.ts';
import { alphaOfTexel } from './sprite-shape.ts';
import { spriteOf } from './testing/sprite-of.ts';

const texel = fc.oneof(fc.constantFrom(0, 0xff000000, 0xffffffff, 0x80ff0000, 0xff), fc.nat(2 ** 32 - 1));
const run = fc.tuple(texel, fc.constantFrom(1, 1, 1, 2, 5, 31, 32, 33, 100));

/** Cells on a grid, of any width about the size of a group, filled with runs that ignore their edges. */
const sheets = (side) =>
  fc
    .tuple(side, side, fc.integer({ min: 1, max: 3 }), fc.integer({ min: 2, max: 3 }), fc.array(run, { minLength: 1 }))
    .map(([width, height, columns, lines, runs]) => {
      const pattern = runs.flatMap(([value, count]) => Array(count).fill(value));
      const length = width * columns * height * lines;
      const pixels = Uint32Array.from({ length }, (_, at) => pattern[at % pattern.length]);
      const cells = Array.from({ length: columns * lines }, (_, cell) => ({ cell, time: 1 }));
      const imageOf = (cell) =>
        crop(
          { width: width * columns, pixels },
          { x: (cell % columns) * width, y: Math.floor(cell / columns) * height, width, height },
        );
      return { width: width * columns, pixels, frames: { width, height, frames: cells }, imageOf };
    });

test('every cell comes back as it was, with its alpha noted', () => {
  fc.assert(
    fc.property(sheets(fc.integer({ min: 1, max: 70 })), fc.nat(4), ({ width, pixels, frames, imageOf }, levels) => {
      const sprite = spriteOf(width, pixels, { frames, levels });
      const flags = new Uint8Array(frames.width * frames.height);
      for (const { cell } of frames.frames) {
        const expected = imageOf(cell).pixels;
        expect(expected.findIndex(differsFrom(cellImage(sprite, cell).pixels))).toBe(-1);
        for (const [at, pixel] of expected.entries()) flags[at] |= pixel >>> 24 === 0 ? 1 : pixel >>> 24 < 255 ? 2 : 0;
      }
      const { texelAlpha = new Uint8Array(flags.length) } = sprite.shape;
      expect(flags.findIndex((flag, at) => flag !== alphaOfTexel(texelAlpha, at))).toBe(-1);
      expect(sprite.shape.alpha).toBe(flags.reduce((all, flag) => all | flag));
    }),
  );
});

test("a cell's mean mips are those of a sprite that holds it alone", () => {
  fc.assert(
    fc.property(sheets(fc.constantFrom(4, 12, 32, 68)), ({ width, pixels, frames, imageOf }) => {
      const options = { levels: 2, mipmap_strategy: 'mean' };
      const sprite = spriteOf(width, pixels, { ...options, frames });
      for (const { cell } of frames.frames) {
        const alone = spriteOf(frames.width, imageOf(cell).pixels, options);
        const expected = [imageOf(cell), cellImage(alone, 0, 1), cellImage(alone, 0, 2)];
        for (const [level, image] of expected.entries()) {
          expect(image.pixels.findIndex(differsFrom(cellImage(sprite, cell, level).pixels))).toBe(-1);
        }
      }
    }),
  );
});

test('a flat sprite takes a small part of its pixels', () => {
  expect(spriteOf(64, Array(4096).fill(0xff112233)).rows.length).toBe(4 * 64);
});

function differsFrom(found) {
  return (value, at) => value !== found[at];
}

test('an image within the pixel limit whose mips cannot be addressed is a fault', () => {
  const image = { width: 4, height: 2 ** 25, pixels: new Uint32Array(2 ** 27) };
  expect(() => packSprite(image, image, 2, {})).toThrow(expect.objectContaining({ code: 'image/too-large' }));
});
