import { expect, test } from 'vitest';
import { filesToDelete } from './download-cache.ts';

test("a pack's older file goes before another pack's only one", () => {
  expect(filesToDelete({ 'A/9': 9, 'A/8': 8, 'B/1': 1 }, 2)).toEqual(['A/8']);
});

test('the highest rank goes first, and among equals the oldest', () => {
  const times = { 'A/9': 9, 'A/8': 8, 'A/7': 7, 'B/6': 6, 'B/5': 5, 'C/1': 1 };
  expect([6, 5, 4, 2].map((limit) => filesToDelete(times, limit).sort())).toEqual([
    [],
    ['A/7'],
    ['A/7', 'B/5'],
    ['A/7', 'A/8', 'B/5', 'C/1'],
  ]);
});
