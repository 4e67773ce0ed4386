import { expect, test } from 'vitest';
import { nextSlice } from './time-slice.ts';

test('other tasks run between two slices', async () => {
  const order = [];
  const slices = [1, 2, 3].map((number) => nextSlice().then(() => order.push(number)));
  setImmediate(() => order.push('other'));
  await Promise.all(slices);
  expect(order).toEqual([1, 'other', 2, 3]);
});
