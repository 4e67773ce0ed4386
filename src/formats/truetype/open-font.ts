import { FaultError } from '../../core/problem.ts';
import type { CheckedFont } from './check-font.ts';

/** One command of an SVG path. Its values are pairs of x and y. */
export interface PathCommand {
  readonly type: string;
  readonly values: readonly number[];
}

/** Reads a glyph only when asked, and damaged data as no glyph or no outline. Lengths are in font units, with y up. */
export interface TrueTypeFont extends Pick<CheckedFont, 'unitsPerEm' | 'ascent' | 'descent'> {
  /** Unset where the font lacks the character. */
  glyph(codePoint: number): { readonly advance: number; readonly outline: readonly PathCommand[] } | undefined;
  codePoints(): readonly number[];
}

/** Half of HarfBuzz's heap. Its wrapper does not notice when that is full, and writes over the other fonts. */
const MOST_OPEN_BYTES = 2 ** 30;

let openBytes = 0;
const collected = new FinalizationRegistry<number>((length) => {
  openBytes -= length;
});

/** The first call loads HarfBuzz. A font's memory is freed when it is collected. Throws a `FaultError`. */
export async function openFont({ bytes, unitsPerEm, ascent, descent, glyphCount }: CheckedFont): Promise<TrueTypeFont> {
  const { Blob, Face, Font } = await import('harfbuzzjs');
  if (openBytes + bytes.length > MOST_OPEN_BYTES) {
    throw new FaultError('font/invalid-ttf', 'The TrueType fonts together are past 1 GiB. Use fewer or smaller ones.');
  }
  const font = new Font(new Face(new Blob(bytes)));
  openBytes += bytes.length;
  collected.register(font, bytes.length);

  /** 0 where the font lacks the character. */
  function indexOf(codePoint: number): number {
    const index = font.nominalGlyph(codePoint) ?? 0;
    return index < glyphCount ? index : 0;
  }

  let listed: number[] | undefined;
  return {
    unitsPerEm,
    ascent,
    descent,
    glyph(codePoint) {
      const index = indexOf(codePoint);
      return index ? { advance: font.glyphHAdvance(index), outline: font.glyphToJson(index) } : undefined;
    },
    // Asked once, as the wrapper never frees its answer.
    codePoints: () => (listed ??= [...font.face.collectUnicodes()].filter(indexOf)),
  };
}
