import type { RgbaImage } from '../../formats/image.ts';

/** A clear texel's colour does not count. */
const visible = (pixel: number): number => (pixel >>> 24 === 0 ? 0 : pixel);

const indexes = new WeakMap<RgbaImage, Map<number, number[]>>();

/** Where each colour is. */
function indexOf(image: RgbaImage): Map<number, number[]> {
  const known = indexes.get(image);
  if (known) return known;
  const index = new Map<number, number[]>();
  image.pixels.forEach((pixel, at) => {
    if (visible(pixel) !== 0 && !index.get(pixel)?.push(at)) index.set(pixel, [at]);
  });
  indexes.set(image, index);
  return index;
}

/** The corners at which a sheet has a sprite, texel for texel. None for a sprite of one colour, which is anywhere. */
export function placesOf(sprite: RgbaImage, sheet: RgbaImage): (readonly [x: number, y: number])[] {
  const { width, height } = sprite;
  const pixels = sprite.pixels.map(visible);
  const anchor = pixels.findIndex((pixel) => pixel !== 0);
  if (pixels.every((pixel) => pixel === pixels[0])) return [];
  const isAt = ([x, y]: readonly number[]): boolean =>
    x >= 0 &&
    y >= 0 &&
    x + width <= sheet.width &&
    y + height <= sheet.height &&
    pixels.every(
      (pixel, at) => pixel === visible(sheet.pixels[(y + Math.floor(at / width)) * sheet.width + x + (at % width)]),
    );
  return (indexOf(sheet).get(pixels[anchor]) ?? [])
    .map(
      (at) =>
        [(at % sheet.width) - (anchor % width), Math.floor(at / sheet.width) - Math.floor(anchor / width)] as const,
    )
    .filter(isAt);
}
