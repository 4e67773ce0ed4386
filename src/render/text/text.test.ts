import { expect, test } from 'vitest';
import { BOX_GLYPH } from '../../assets/fonts/glyph.ts';
import { lineOf } from '../../assets/fonts/layout.ts';
import { textQuads } from '../../assets/fonts/text-quads.ts';
import { cellUvs } from './glyph-pages.ts';
import { PageSpace } from './page-space.ts';

test('cells pack from the top left, a texel apart, until the page is full', () => {
  const space = new PageSpace(0, 0, 256, 256);
  const places = Array.from({ length: 28 * 28 + 1 }, () => space.take(8, 8));
  expect(places.slice(0, 2).join(' ')).toBe('0,0 9,0');
  expect(new Set(places.slice(0, -1).map(String)).size).toBe(28 * 28);
  expect(places.indexOf(undefined)).toBe(28 * 28);
  expect(new PageSpace(0, 0, 256, 256).take(256, 256)).toEqual([0, 0]);
});

test('UVs are inset by a hundredth of a texel', () => {
  const texels = cellUvs(9, 0, 8, 8).map((share) => (share * 256).toFixed(2));
  expect(texels.join(' ')).toBe('9.01 0.01 9.01 7.99 16.99 7.99 16.99 0.01');
});

test('an outline is eight copies behind the glyph', () => {
  const line = lineOf([{ text: 'a' }], () => BOX_GLYPH);
  const quads = textQuads(line, { color: 0xffffffff, outline: 0x123456 }, { rules: { shadowPerGlyph: true } });
  expect(quads.map(({ corners: [x, y] }) => `${x},${y}`).join(' ')).toBe('-1,-1 -1,0 -1,1 0,-1 0,1 1,-1 1,0 1,1 0,0');
  expect(quads.map(({ color, z }) => [color, z > 0])).toEqual([
    ...Array(8).fill([0xff123456, false]),
    [0xffffffff, true],
  ]);
});
