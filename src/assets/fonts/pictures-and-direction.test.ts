import { expect, test } from 'vitest';
import { flattenText, plainText } from '../../core/text/runs.ts';
import { painted } from '../gui/testing/painted.ts';
import { layOut } from './layout.ts';
import { reordering, reorderingLoad } from './right-to-left.ts';

const none = () => undefined;
const linesOf = (text, wrap) => layOut(flattenText(text, none), () => ({ advance: 6, offset: 1 }), wrap);
const shown = (text, wrap) =>
  linesOf(text, wrap).map(({ glyphs }) => String.fromCodePoint(...glyphs.map(({ codePoint }) => codePoint)));
const quadsOf = (text) =>
  painted((painter) => painter.text(painter.line(text), 0, 10, { shadow: false })).elements[0].quads;

test('a sprite is one glyph of 8 by 8, a unit above the line, tinted and never slanted', () => {
  const [sprite, after] = quadsOf([
    { sprite: 'item/apple', atlas: 'items', italic: true, color: 'red' },
    { text: 'a', italic: false },
  ]);
  expect(sprite).toMatchObject({ corners: [0, 9, 0, 17, 8, 17, 8, 9], color: 0xffff5555 });
  expect(sprite.cut.skin).toEqual({ atlas: 'minecraft:items', sprite: 'minecraft:item/apple' });
  expect(after.corners[0]).toBe(8);
  expect(plainText({ sprite: 'a', fallback: 'An apple' }, none)).toBe('An apple');
});

test("a player is the skin's face, and its hat unless that is turned off", () => {
  const texels = (text) => quadsOf(text).map(({ cut }) => cut.uvs.slice(0, 2).map((share) => share * 64));
  expect(texels({ player: 'Robin' })).toEqual([
    [8, 8],
    [40, 8],
  ]);
  expect(texels({ player: { name: 'Robin' }, hat: false })).toEqual([[8, 8]]);
});

test('right-to-left text asks for its tables, and is then wrapped, shaped and reordered', async () => {
  expect([shown('abc'), reorderingLoad.get()]).toEqual([['abc'], undefined]);
  shown('אבג');
  await reorderingLoad.get();
  expect(reordering.get()).toBeDefined();
  expect(shown('a אבג 12 😀')).toEqual(['a 12 גבא 😀']);
  expect(shown('אב (ג)')).toEqual(['(ג) בא']);
  expect(shown('אב גד', 18)).toEqual(['בא', 'דג']);
  // Seen, then lam and alef as one sign, then meem.
  const [{ glyphs }] = linesOf(['سلا', { text: 'م', color: 'red' }]);
  expect(glyphs.map(({ codePoint, style }) => [codePoint, style.color])).toEqual([
    [0xfee1, '#ff5555'],
    [0xfefc, undefined],
    [0xfeb3, undefined],
  ]);
});
