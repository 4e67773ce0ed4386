import { deflateRawSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { bytesOf } from '../image.ts';
import { decodeRows } from './png-rows.ts';

const [NONE, PAETH] = [0, 4];

/** As the PNG specification defines it: the neighbour nearest to the estimate, and of equals the first. */
function paeth(left, above, corner) {
  const miss = (neighbour) => Math.abs(left + above - corner - neighbour);
  const nearest = miss(above) < miss(left) ? above : left;
  return miss(corner) < miss(nearest) ? corner : nearest;
}

test('every three neighbours predict as the specification says, in each channel', () => {
  const squares = 2 ** 16;
  // Squares of 2×2 pixels, one below the other. The last pixel of each is its prediction alone.
  const rows = new Uint8Array(18 * squares);
  const format = { width: 2, height: 2 * squares, depth: 8, channels: 4 };
  let wrong = 0;
  for (let next = 0; next < 2 ** 24; ) {
    for (let top = 0; top < rows.length; top += 18) {
      rows[top] = NONE;
      rows[top + 9] = PAETH;
      for (let channel = 0; channel < 4; channel++) {
        // An odd factor still reaches every triple, and makes a pixel's channels unlike each other.
        const triple = Math.imul(next++, 0x9e3779);
        rows[top + 1 + channel] = triple;
        rows[top + 5 + channel] = triple >> 8;
        rows[top + 10 + channel] = triple >> 16;
      }
    }
    const samples = bytesOf(decodeRows(format, deflateRawSync(rows, { level: 0 })).pixels);
    for (let square = 0; square < samples.length; square += 16) {
      for (let at = square; at < square + 4; at++) {
        if (samples[12 + at] !== paeth(samples[8 + at], samples[4 + at], samples[at])) wrong++;
      }
    }
  }
  expect(wrong).toBe(0);
});

test('an image too large for the kept memory decodes, and so does a small one after it', () => {
  for (const side of [2500, 3]) {
    const rows = new Uint8Array(side * (1 + 4 * side)).fill(1);
    const format = { width: side, height: side, depth: 8, channels: 4 };
    // Each row is filtered by Sub, so its pixels count up.
    expect(decodeRows(format, deflateRawSync(rows)).pixels.at(-1)).toBe((side % 256) * 0x01010101);
  }
});
