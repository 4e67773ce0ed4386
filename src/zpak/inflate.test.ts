import { randomBytes } from 'node:crypto';
import { constants, deflateRawSync, inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inflateExactly } from './inflate.ts';

/** Pieces that repeat, so that there are matches of every length and distance. */
const content = fc
  .array(fc.tuple(fc.uint8Array({ maxLength: 300, size: 'max' }), fc.integer({ min: 1, max: 40 }), fc.nat(7)))
  .map((pieces) =>
    Buffer.concat(pieces.flatMap(([piece, times, shift]) => Array(times).fill(piece.map((byte) => byte >> shift)))),
  );
const options = fc.record({
  level: fc.nat(9),
  memLevel: fc.integer({ min: 1, max: 9 }),
  strategy: fc.constantFrom(constants.Z_DEFAULT_STRATEGY, constants.Z_FIXED, constants.Z_HUFFMAN_ONLY, constants.Z_RLE),
});

function inflatesBack(bytes, settings) {
  expect(bytes.equals(inflateExactly(deflateRawSync(bytes, settings), bytes.length))).toBe(true);
}

function orUndefined(inflate) {
  try {
    return inflate();
  } catch {
    return undefined;
  }
}

test('whatever zlib deflates comes back', () => {
  fc.assert(fc.property(content, options, inflatesBack), { numRuns: 300 });
});

test('codes of 15 bits, and matches at the far end of the window', () => {
  const skewed = Buffer.concat(Array.from({ length: 21 }, (_, byte) => Buffer.alloc(Math.ceil(1.62 ** byte), byte)));
  inflatesBack(skewed, { strategy: constants.Z_HUFFMAN_ONLY, memLevel: 9 });
  const block = randomBytes(32_500);
  inflatesBack(Buffer.concat([block, block, block]), { level: 9 });
});

test('a damaged stream throws, or gives what zlib gives', () => {
  fc.assert(
    fc.property(content, options, fc.nat(), fc.nat(7), (bytes, settings, place, bit) => {
      const stored = deflateRawSync(bytes, settings);
      stored[place % stored.length] ^= 1 << bit;
      const expected = orUndefined(() => inflateRawSync(stored));
      const found = orUndefined(() => Buffer.from(inflateExactly(stored, (expected ?? bytes).length)));
      // Unlike zlib, it accepts a code with unused room, as long as the stream stays out of that room.
      if (expected) expect(found?.equals(expected)).toBe(true);
      else if (found) expect(() => inflateRawSync(stored)).toThrow(/invalid .* set|too many length/);
    }),
    { numRuns: 300 },
  );
});

test.each([0, 6])('a wrong size and a cut are named, at level %i', (level) => {
  const stored = deflateRawSync('stone, stone, stone', { level });
  expect(() => inflateExactly(stored, 18)).toThrow('more than the 18 bytes');
  expect(() => inflateExactly(stored, 20)).toThrow('less than the 20 bytes');
  expect(() => inflateExactly(stored.subarray(0, -1), 19)).toThrow('cut off');
});

test.each([0, 6, 255])('a failure is named the same after a stream of the byte %i', (byte) => {
  orUndefined(() => inflateExactly(new Uint8Array(2000).fill(byte), 1));
  expect(() => inflateExactly(Buffer.from('3b7f5e5050f07c4400', 'hex'), 7)).toThrow('cut off');
});
