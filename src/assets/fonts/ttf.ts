import type { PathCommand, TrueTypeFont } from '../../formats/truetype/open-font.ts';
import type { TtfSpec } from './definition.ts';
import { BASELINE, BOX_GLYPH, type GlyphProvider, type Ink, PAGE_SIDE } from './glyph.ts';

export function ttfProvider(spec: TtfSpec, font: TrueTypeFont): GlyphProvider {
  const { size, oversample, skip } = spec;
  const pixelsPerUnit = Math.round(size * oversample) / font.unitsPerEm;
  return {
    codePoints: () => font.codePoints().filter((codePoint) => !skip.has(codePoint)),
    glyph(codePoint) {
      const glyph = skip.has(codePoint) ? undefined : font.glyph(codePoint);
      if (!glyph) return undefined;
      const advance = Math.round(glyph.advance * pixelsPerUnit) / oversample || 0;
      return { advance, offset: 1, ink: inkOf(glyph.outline, pixelsPerUnit, spec) };
    },
  };
}

function inkOf(outline: readonly PathCommand[], scale: number, { file, shift, oversample }: TtfSpec): Ink | undefined {
  const toPixels = (value: number, at: number): number =>
    shift[at % 2] * oversample + value * (at % 2 ? -scale : scale);
  const coordinates = outline.flatMap(({ values }) => values.map(toPixels));
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = coordinates.filter((_, at) => at % 2 === axis);
    const least = Math.floor(values.reduce((a, b) => Math.min(a, b), Infinity));
    return [least, Math.ceil(values.reduce((a, b) => Math.max(a, b), -Infinity)) - least];
  });
  if (!(Math.min(width, height) > 0)) return undefined;
  if (Math.max(width, height) > PAGE_SIDE) return BOX_GLYPH.ink;
  return {
    file,
    left: left / oversample,
    top: BASELINE + top / oversample,
    width: width / oversample,
    height: height / oversample,
    picture() {
      const inRaster = (value: number, at: number): number => toPixels(value, at) - (at % 2 ? top : left);
      return { width, height, path: outline.map(({ type, values }) => type + values.map(inRaster).join(' ')).join('') };
    },
  };
}
