import type { Id } from '../../core/identifier.ts';
import type { RgbaImage } from '../../formats/image.ts';
import type { AtlasId } from '../atlases/atlas.ts';

/** Lengths are in GUI units, from the pen and the top of the line. */
export interface Glyph {
  readonly advance: number;
  /** How far the second stroke of bold text lies to the right, and a shadow to the right and below. */
  readonly offset: number;
  /** Unset where there is nothing to draw. */
  readonly ink?: Ink;
  /** In place of ink, from back to front. */
  readonly cuts?: readonly Cut[];
}

/** A part of a sprite or a texture, which is drawn from where it lies and not from a glyph page. */
export interface Cut {
  readonly skin: { readonly atlas: AtlasId; readonly sprite: Id } | { readonly file: Id };
  /** Shares of the skin, in the order of a quad's corners. */
  readonly uvs: readonly number[];
}

export interface Ink {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
  /** The sheet or the font file. Unset for what the game draws itself. */
  readonly file?: Id;
  /** Rasterises: called when the glyph is first drawn. */
  picture(): RgbaImage | Outline;
}

/** A shape to fill, on a grid of `width` by `height` pixels. */
export interface Outline {
  readonly width: number;
  readonly height: number;
  /** SVG path data. */
  readonly path: string;
}

export interface GlyphProvider {
  glyph(codePoint: number): Glyph | undefined;
  codePoints(): Iterable<number>;
}

/** The line's top lies this far above its baseline. */
export const BASELINE = 7;

export function imageOf(width: number, height: number, pixel: (x: number, y: number) => number): RgbaImage {
  const pixels = Uint32Array.from({ length: width * height }, (_, at) => pixel(at % width, Math.floor(at / width)));
  return { width, height, pixels };
}

export const WHITE = 0xffffffff;

/** Of a glyph page, in texels. A glyph with a longer side shows as the box. */
export const PAGE_SIDE = 256;

/** What underlines, strikethroughs and plates are drawn with. */
export const WHITE_INK: Ink = { left: 0, top: 0, width: 5, height: 8, picture: () => imageOf(5, 8, () => WHITE) };

/** Stands for a character that no provider has. */
export const BOX_GLYPH: Glyph = {
  advance: 6,
  offset: 1,
  ink: {
    left: 0,
    top: 0,
    width: 5,
    height: 8,
    picture: () => imageOf(5, 8, (x, y) => (x % 4 === 0 || y % 7 === 0 ? WHITE : 0)),
  },
};

/** Where ascending code points hold one, or -1. */
export function indexOfCodePoint(codePoints: Int32Array, wanted: number): number {
  let low = 0;
  for (let high = codePoints.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (codePoints[middle] <= wanted) low = middle + 1;
    else high = middle;
  }
  return codePoints[low - 1] === wanted ? low - 1 : -1;
}
