import { contoursOf, pathOfContour } from './contours.ts';
import type { TtfSpec } from './definition.ts';
import { BASELINE, type Glyph, type GlyphProvider, type Ink } from './glyph.ts';
import { advanceOf, glyphIndexOf, segmentsOf, type TrueType } from './truetype.ts';

/** A glyph with a longer side is not drawn, whatever size a pack asks for. */
const LARGEST_RASTER = 1024;

export function ttfProvider(spec: TtfSpec, font: TrueType): GlyphProvider {
  const { size, oversample, skip } = spec;
  const pixelsPerUnit = Math.round(size * oversample) / font.unitsPerEm;

  function glyph(codePoint: number): Glyph | undefined {
    const index = skip.has(codePoint) ? 0 : glyphIndexOf(font, codePoint);
    if (index === 0) return undefined;
    const advance = Math.round(advanceOf(font, index) * pixelsPerUnit) / oversample || 0;
    return { advance, offset: 1, ink: inkOf(font, index, pixelsPerUnit, spec) };
  }

  function codePoints(): number[] {
    const { count, first, last } = segmentsOf(font);
    const listed: number[] = [];
    for (let segment = 0, next = 0; segment < count; segment++) {
      for (next = Math.max(next, first(segment)); next <= last(segment); next++) {
        if (!skip.has(next) && glyphIndexOf(font, next) !== 0) listed.push(next);
      }
    }
    return listed;
  }

  return {
    glyph: (codePoint) => unlessDamaged(() => glyph(codePoint)),
    codePoints: () => unlessDamaged(codePoints) ?? [],
  };
}

/** Only the tables' bounds are checked in the reload, so an offset within one may still point nowhere. */
function unlessDamaged<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function inkOf(font: TrueType, index: number, scale: number, { shift, oversample }: TtfSpec): Ink | undefined {
  const contours = contoursOf(font, index).map((contour) =>
    contour.map(({ x, y, onCurve }) => ({
      x: x * scale + shift[0] * oversample,
      y: shift[1] * oversample - y * scale,
      onCurve,
    })),
  );
  const [[left, width], [top, height]] = (['x', 'y'] as const).map((axis) => {
    const values = contours.flat().map((point) => point[axis]);
    const least = Math.floor(Math.min(...values));
    return [least, Math.ceil(Math.max(...values)) - least];
  });
  if (!(Math.min(width, height) > 0 && Math.max(width, height) <= LARGEST_RASTER)) return undefined;
  return {
    left: left / oversample,
    top: BASELINE + top / oversample,
    width: width / oversample,
    height: height / oversample,
    picture() {
      const moved = contours.map((contour) =>
        contour.map((point) => ({ ...point, x: point.x - left, y: point.y - top })),
      );
      return { width, height, path: moved.map(pathOfContour).join('') };
    },
  };
}
