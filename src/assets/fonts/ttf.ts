import type { PathCommand, TrueTypeFont } from '../../formats/truetype/open-font.ts';
import type { TtfSpec } from './definition.ts';
import { BASELINE, BOX_GLYPH, type GlyphProvider, type Ink, PAGE_SIDE } from './glyph.ts';

/** Before 1.20.5 a font's line hangs from this far above the text's top. */
const OLD_LINE_TOP = -3;

/** Unless it `isEmSized`, `size` is the height of the font's line, and advances are not rounded. */
export function ttfProvider(spec: TtfSpec, font: TrueTypeFont, isEmSized: boolean): GlyphProvider {
  const { size, oversample, skip } = spec;
  const pixelsPerUnit = isEmSized
    ? Math.round(size * oversample) / font.unitsPerEm
    : (size * oversample) / (font.ascent - font.descent);
  const baseline = isEmSized ? BASELINE : OLD_LINE_TOP + (font.ascent * pixelsPerUnit) / oversample;
  return {
    codePoints: () => font.codePoints().filter((codePoint) => !skip.has(codePoint)),
    glyph(codePoint) {
      const glyph = skip.has(codePoint) ? undefined : font.glyph(codePoint);
      if (!glyph) return undefined;
      const pixels = glyph.advance * pixelsPerUnit;
      const advance = (isEmSized ? Math.round(pixels) : pixels) / oversample;
      return {
        advance: Number.isFinite(advance) ? advance : 0,
        offset: 1,
        ink: inkOf(glyph.outline, pixelsPerUnit, baseline, spec),
      };
    },
  };
}

function inkOf(
  outline: readonly PathCommand[],
  scale: number,
  baseline: number,
  { file, shift, oversample }: TtfSpec,
): Ink | undefined {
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
    top: baseline + top / oversample,
    width: width / oversample,
    height: height / oversample,
    picture() {
      const inRaster = (value: number, at: number): number => toPixels(value, at) - (at % 2 ? top : left);
      return { width, height, path: outline.map(({ type, values }) => type + values.map(inRaster).join(' ')).join('') };
    },
  };
}
