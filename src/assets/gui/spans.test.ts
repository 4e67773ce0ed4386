import { expect, test } from 'vitest';
import { spansOf } from './spans.ts';

const NINE = { type: 'nine_slice', width: 10, height: 10, border: { left: 2, top: 0, right: 4, bottom: 0 } };
const columns = (scaling, width) =>
  spansOf(scaling, width, 10).columns.map(({ at, length, from, to }) => `${at}+${length}: ${from}-${to}`);

test('a sprite stretches by default, and a last tile is cut', () => {
  expect(columns(undefined, 25)).toEqual(['0+25: 0-1']);
  expect(columns({ type: 'tile', width: 10, height: 10 }, 25)).toEqual(['0+10: 0-1', '10+10: 0-1', '20+5: 0-0.5']);
});

test('nine slices keep their borders, and tile or stretch between them', () => {
  expect(columns(NINE, 12)).toEqual(['0+2: 0-0.2', '2+4: 0.2-0.6', '6+2: 0.2-0.4', '8+4: 0.6-1']);
  expect(columns({ ...NINE, stretchInner: true }, 12)).toEqual(['0+2: 0-0.2', '2+6: 0.2-0.6', '8+4: 0.6-1']);
});

test('a border takes at most half of what is drawn', () => {
  expect(columns(NINE, 4)).toEqual(['0+2: 0-0.2', '2+2: 0.8-1']);
});
