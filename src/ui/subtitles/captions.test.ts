import { expect, test } from 'vitest';
import { sideOf, withCaption } from './captions.ts';

test.each([
  [[0, 0, 5], 0, undefined],
  [[-5, 0, 0], 0, 'right'],
  [[5, 0, 0], 0, 'left'],
  [[5, 0, 0], 180, 'right'],
  [[0, -1.6, 0], 0, undefined],
  [[0, 0, 0], 0, undefined],
])('a sound at %j, heard at a yaw of %d, is on the side %s', (position, yaw, side) => {
  expect(sideOf({ position }, { x: 0, y: 0, z: 0, yaw, pitch: 0 })).toBe(side);
});

test('a repeated subtitle keeps its row, and an old one leaves', () => {
  const heard = [
    ['old', 0],
    ['a', 2000],
    ['b', 2500],
    ['a', 3000],
  ].map(([subtitle, since]) => ({ subtitle, since }));
  expect(heard.reduce(withCaption, [])).toEqual([heard[3], heard[2]]);
});
