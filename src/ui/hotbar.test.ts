import { expect, test } from 'vitest';
import { selectSlot } from './hotbar.ts';

const FULL = { slots: [], selected: 1 };

test('the selection wraps around', () => {
  expect([-1, 9].map((slot) => selectSlot(FULL, slot).selected)).toEqual([8, 0]);
});
