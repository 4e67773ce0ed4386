import { expect, test } from 'vitest';
import { unfilterWords } from './png-filters.ts';

const [NONE, PAETH] = [0, 4];

/** As the PNG specification defines it: the neighbour nearest to the estimate, and of equals the first. */
function paeth(left, above, corner) {
  const miss = (neighbour) => Math.abs(left + above - corner - neighbour);
  const nearest = miss(above) < miss(left) ? above : left;
  return miss(corner) < miss(nearest) ? corner : nearest;
}

test('every three neighbours predict as the specification says, in each channel', () => {
  const rows = new Uint8Array(27);
  const [cornerAt, aboveAt, leftAt] = [10, 14, 19];
  rows[cornerAt - 1] = NONE;
  rows[leftAt - 1] = PAETH;
  const target = new Int32Array(4);
  const samples = new Uint8Array(target.buffer);
  let wrong = 0;
  for (let first = 0; first < 2 ** 22; first++) {
    for (let channel = 0; channel < 4; channel++) {
      // An odd factor still reaches every triple, and makes a pixel's channels unlike each other.
      const triple = Math.imul(4 * first + channel, 0x9e3779);
      rows[cornerAt + channel] = triple;
      rows[aboveAt + channel] = triple >> 8;
      rows[leftAt + channel] = triple >> 16;
    }
    unfilterWords(rows, 9, target);
    for (let at = 0; at < 4; at++)
      if (samples[12 + at] !== paeth(samples[8 + at], samples[4 + at], samples[at])) wrong++;
  }
  expect(wrong).toBe(0);
});
