import { expect, test } from 'vitest';
import { CLOSED, OPEN } from '../mesh/passages.ts';
import { backToFront, runsOf, sortPoint } from './ordering.ts';
import { walkInSight } from './sight.ts';

test('translucent quads are drawn from far to near, and coplanar ones in their order', () => {
  const centres = new Float32Array([2, 0, 0, 9, 0, 0, 5, 0, 0, 5, 0, 0]);
  expect([...backToFront(centres, [0, 0, 0])]).toEqual([1, 2, 3, 0]);
  expect([...backToFront(centres, [17, 0, 0])]).toEqual([0, 2, 3, 1]);
});

test('a far section is not sorted again as the eye moves', () => {
  expect(sortPoint([40, 30, -20])).toEqual(sortPoint([90, 18, -3]));
  expect(sortPoint([3, 3, 3])).not.toEqual(sortPoint([4, 3, 3]));
});

test('quads are drawn together for as long as their page stays', () => {
  expect(runsOf([0, 0, 1, 0]).map(Object.values)).toEqual([
    [0, 0, 2],
    [1, 2, 1],
    [0, 3, 1],
  ]);
});

function sightFrom(eye, passagesAt) {
  const seen = [];
  walkInSight(eye, 2, (x, y, z) => {
    seen.push([x, y, z]);
    return passagesAt(y);
  });
  return seen;
}

test('sight reaches each section in view once, nearest first', () => {
  const seen = sightFrom([10, 4, -3], () => OPEN);
  const distances = seen.map(([x, y, z]) => Math.abs(x - 10) + Math.abs(y - 4) + Math.abs(z + 3));
  expect(new Set(seen.map(String)).size).toBe(seen.length);
  expect(seen.filter(([, y]) => y === 0)).toHaveLength(21);
  expect(distances).toEqual(distances.toSorted((a, b) => a - b));
});

test.each([4, 500])('from section height %i, sight ends in solid ground', (height) => {
  const seen = sightFrom([0, height, 0], (y) => (y === 2 ? CLOSED : OPEN));
  expect(Math.min(...seen.map(([, y]) => y))).toBe(2);
});
