import { expect, test } from 'vitest';
import { pickBlock, selectSlot } from './hotbar.ts';

const FULL = { slots: [...'abcdefghi'], selected: 1 };

test('the selection wraps around', () => {
  expect([-1, 9].map((slot) => selectSlot(FULL, slot).selected)).toEqual([8, 0]);
});

test('a picked block goes to its own slot, else to an empty one, else replaces the selected one', () => {
  expect(pickBlock(FULL, 'e')).toEqual({ ...FULL, selected: 4 });
  expect(pickBlock({ ...FULL, slots: FULL.slots.with(6, undefined) }, 'x')).toEqual({
    slots: [...'abcdefxhi'],
    selected: 6,
  });
  expect(pickBlock(FULL, 'x')).toEqual({ slots: [...'axcdefghi'], selected: 1 });
});
