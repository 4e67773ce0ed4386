import type { UnihexSpec } from './definition.ts';
import { type GlyphProvider, imageOf, indexOfCodePoint, WHITE } from './glyph.ts';

/** The checked text of a zip's `.hex` files, with an index. */
export interface HexGlyphs {
  readonly text: Uint8Array<ArrayBuffer>;
  /** Ascending. */
  readonly codePoints: Int32Array<ArrayBuffer>;
  /** Where each one's digits begin in `text`. A line feed ends them. */
  readonly starts: Uint32Array<ArrayBuffer>;
}

export const LINE_FEED = 10;
const ROWS = 16;

export function unihexProvider(
  { file, overrides }: UnihexSpec,
  { text, codePoints, starts }: HexGlyphs,
): GlyphProvider {
  return {
    codePoints: () => codePoints,
    glyph(codePoint) {
      const index = indexOfCodePoint(codePoints, codePoint);
      if (index < 0) return undefined;
      const digits = String.fromCharCode(...text.subarray(starts[index], text.indexOf(LINE_FEED, starts[index])));
      const perRow = digits.length / ROWS;
      const columns = perRow * 4;
      const isSet = (x: number, y: number): boolean =>
        x >= 0 && x < columns && ((Number.parseInt(digits[y * perRow + (x >> 2)], 16) >> (3 - (x & 3))) & 1) === 1;
      const inked = [...Array(columns).keys()].filter((x) => [...Array(ROWS).keys()].some((y) => isSet(x, y)));
      const override = overrides.find(({ from, to }) => from <= codePoint && codePoint <= to);
      const left = override?.left ?? inked[0] ?? 0;
      const width = (override?.right ?? inked.at(-1) ?? columns - 1) - left + 1;
      const drawn = Math.min(width, columns - Math.max(left, -columns));
      const picture = (): ReturnType<typeof imageOf> =>
        imageOf(drawn, ROWS, (x, y) => (isSet(left + x, y) ? WHITE : 0));
      return {
        advance: Math.floor(width / 2) + 1,
        offset: 0.5,
        ink: drawn > 0 ? { left: 0, top: 0, width: drawn / 2, height: ROWS / 2, file, picture } : undefined,
      };
    },
  };
}
