import { expect, test } from 'vitest';
import { painted } from '../../../assets/gui/testing/painted.ts';
import { drawChat } from '../chat.tsx';
import { guiScaleOf } from './scale.ts';

test('the scale is the chosen one, as far as it fits', () => {
  expect([0, 2, 6].map((chosen) => guiScaleOf(chosen, 1920, 1080))).toEqual([4, 2, 4]);
  expect(guiScaleOf(0, 300, 100)).toBe(1);
});

test('old chat shows only while chat is open', () => {
  const lines = [0, 9000].map((since) => ({ text: '', since }));
  expect(
    [false, true].map((open) => painted((painter) => drawChat(painter, lines, open), { now: 11_000 }).elements.length),
  ).toEqual([1, 2]);
});
