import type { RgbaImage } from '../../formats/image.ts';
import type { BitmapSpec } from './definition.ts';
import { BASELINE, BOX_GLYPH, type GlyphProvider, imageOf, PAGE_SIDE } from './glyph.ts';

export function bitmapProvider({ file, rows, height, ascent }: BitmapSpec, image: RgbaImage): GlyphProvider {
  const columns = rows[0].length;
  const cellWidth = Math.floor(image.width / columns);
  const cellHeight = Math.floor(image.height / rows.length);
  const scale = cellHeight === 0 ? 0 : Math.fround(height / cellHeight);
  return {
    codePoints: () => rows.flat().filter((codePoint) => codePoint !== 0),
    glyph(codePoint) {
      const row = codePoint === 0 ? -1 : rows.findLastIndex((each) => each.includes(codePoint));
      if (row < 0) return undefined;
      const start = row * cellHeight * image.width + rows[row].lastIndexOf(codePoint) * cellWidth;
      const pixel = (x: number, y: number): number => image.pixels[start + y * image.width + x];
      const inked = inkedColumns(cellWidth, cellHeight, pixel);
      const advance = Math.trunc(Math.fround(inked * scale) + 0.5) + 1;
      // A negative height turns the glyph's face away, which is how packs move the pen backwards.
      if (cellWidth * cellHeight === 0 || height <= 0) return { advance, offset: 1 };
      if (Math.max(cellWidth, cellHeight) > PAGE_SIDE) return { ...BOX_GLYPH, advance };
      const box = { left: 0, top: BASELINE - ascent, width: cellWidth * scale, height, file };
      return { advance, offset: 1, ink: { ...box, picture: () => imageOf(cellWidth, cellHeight, pixel) } };
    },
  };
}

function inkedColumns(width: number, height: number, pixel: (x: number, y: number) => number): number {
  for (let x = width - 1; x >= 0; x--) {
    for (let y = 0; y < height; y++) if (pixel(x, y) >>> 24 !== 0) return x + 1;
  }
  return 0;
}
