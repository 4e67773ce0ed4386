import { expect, test } from 'vitest';
import { flattenText } from '../../core/text/runs.ts';
import { layOut } from './layout.ts';

const ADVANCES = { 'minecraft:back': -2.5, 'minecraft:wide': 10 };
const lines = (text, wrap?) =>
  layOut(
    flattenText(text, () => undefined),
    (font) => ({ advance: ADVANCES[font] ?? 4, offset: 1 }),
    wrap,
  );
const spelt = (text, wrap) =>
  lines(text, wrap).map(({ glyphs }) => String.fromCodePoint(...glyphs.map(({ codePoint }) => codePoint)));

test('bold widens a glyph, fonts switch within a line, and a width rounds up', () => {
  const [line] = lines(['a§lb', { text: '§cc', font: 'back' }, 'd']);
  expect(line.glyphs.map(({ x }) => x)).toEqual([0, 4, 9, 6.5]);
  expect(line.width).toBe(11);
});

test('lines break at a line feed, at the last space, and else within the word', () => {
  expect(spelt('ab cd ef\n\nabcdefg', 20)).toEqual(['ab cd', 'ef', '', 'abcde', 'fg']);
  expect(spelt(['a b§lc', 'de'], 20)).toEqual(['a', 'bcde']);
});

test('a glyph wider than the line has one to itself', () => {
  expect(spelt({ text: 'ab', font: 'wide' }, 5)).toEqual(['a', 'b']);
});
