import { expect, test } from 'vitest';
import { pickModel, positionSeed } from './weighted-pick.ts';

function pick(weights, position, state = {}) {
  const part = { models: [...weights.keys()], weights, totalWeight: weights.reduce((a, b) => a + b) };
  return pickModel({ multipart: false, seedOffset: [0, 0, 0], ...state }, part, ...position);
}

test.each([
  [[0, 0, 0], 0, 2, 5, 1],
  [[1000, 70, -1000], 50935627118181, 2, 2, 2],
  [[-7, -12, 33], -77891469837941, 1, 5, 0],
])('the seed and the picks at %j', (at, ...expected) => {
  const [four, seven] = [4, 7].map((count) => new Array(count).fill(1));
  expect([positionSeed(...at), pick(four, at), pick(seven, at), pick(four, at, { multipart: true })]).toEqual(expected);
});

test('a draw of 5 in 7 walks the weights, from the position that seeds the state', () => {
  expect([pick([5, 1, 1], [0, 0, 0]), pick([6, 1], [0, 0, 0])]).toEqual([1, 0]);
  expect(pick([5, 1, 1], [0, 1, 0], { seedOffset: [0, -1, 0] })).toBe(1);
});
