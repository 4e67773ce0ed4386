import fc from 'fast-check';
import { expect, test } from 'vitest';
import { damaged, seeded } from '../../packs/testing/fuzz.ts';
import { checkFont } from './check-font.ts';
import { openFont } from './open-font.ts';
import { longs, shorts, ttfOf } from './testing/ttf-of.ts';

const A = 65;
const open = async (bytes) => openFont(checkFont(bytes));
const cmapOf = (platform, encoding, subtable) => [...shorts(0, 1, platform, encoding, 0, 12), ...subtable];
const format12 = (first, last) => cmapOf(3, 10, [...shorts(12, 0), ...longs(28, 0, 1, first, last, 1)]);

test.each([
  ["Apple's signature", ttfOf({ signature: 0x74727565 }), A],
  ['a collection', Uint8Array.of(...longs(0x74746366, 0x10000, 1, 16), ...ttfOf({ start: 16 })), A],
  ['a character map of format 6', ttfOf({ tables: { cmap: cmapOf(0, 3, shorts(6, 14, 0, A, 2, 1, 2)) } }), A],
  ['characters past U+FFFF', ttfOf({ tables: { cmap: format12(0x1f600, 0x1f601) } }), 0x1f600],
  ['a run of four billion characters', ttfOf({ tables: { cmap: format12(A, 0xffffffff) } }), A],
  ['junk in tables that are not needed', ttfOf({ tables: { GSUB: [9, 9, 9], name: [9], post: [9] } }), A],
])('reads a font with %s', async (_, bytes, first) => {
  const font = await open(bytes);
  expect(font.codePoints()).toEqual([first, first + 1]);
  expect(font.glyph(first)).toEqual((await open(ttfOf())).glyph(A));
  expect(font.glyph(first).advance).toBe(640);
  expect(font.glyph(first + 2)).toBeUndefined();
});

test.each([
  [ttfOf({ signature: 0x774f4646 }), /no TrueType font/],
  [ttfOf({ tables: { loca: undefined } }), /no "loca" table/],
  [ttfOf({ tables: { head: Array(54).fill(0) } }), /no size/],
  [ttfOf({ tables: { cmap: cmapOf(1, 0, shorts(6, 14, 0, A, 2, 1, 2)) } }), /no Unicode character map/],
  [new Uint8Array(), /cut off/],
])('refuses a file %#', async (bytes, message) => {
  await expect(open(bytes)).rejects.toMatchObject({
    code: 'font/invalid-ttf',
    message: expect.stringMatching(message),
  });
});

test.each([
  ['holds itself', () => 1],
  ['doubles 500 times', (index) => index + 1],
])('a composite glyph that %s has no outline, and harms no other font', async (_, partOf) => {
  const sound = await open(ttfOf());
  const before = sound.glyph(A);
  const glyphs = Array.from({ length: 500 }, (_, index) =>
    shorts(-1, 0, 0, 0, 0, 0x23, partOf(index), 0, 0, 3, partOf(index), 0, 0),
  );
  const loca = shorts(...glyphs.map((_, index) => 13 * index), 13 * 500);
  const font = await open(ttfOf({ tables: { glyf: glyphs.flat(), loca, maxp: shorts(1, 0, 500) } }));
  expect(font.glyph(A)).toEqual({ advance: 640, outline: [] });
  expect(sound.glyph(A)).toEqual(before);
});

test('a damaged font is refused, or has each glyph that it lists, in finite numbers', () =>
  fc.assert(
    fc.asyncProperty(damaged(ttfOf()), async (bytes) => {
      const font = await open(bytes).catch((error) => void expect(error.code).toBe('font/invalid-ttf'));
      for (const codePoint of font?.codePoints().slice(0, 5) ?? []) {
        const { advance, outline } = font.glyph(codePoint);
        expect([advance, ...outline.flatMap(({ values }) => values)].every(Number.isFinite)).toBe(true);
      }
    }),
    seeded(500),
  ));
