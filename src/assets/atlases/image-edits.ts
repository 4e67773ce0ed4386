import type { RgbaImage } from '../../formats/image.ts';

export interface Rectangle {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** A rectangle of an image that is taken to be `divisorX` by `divisorY` units large. */
export interface RegionEdit extends Rectangle {
  readonly type: 'region';
  readonly divisorX: number;
  readonly divisorY: number;
}

/** The palettes are equally long. */
export interface PaletteEdit {
  readonly type: 'palette';
  readonly base: Uint32Array;
  readonly target: Uint32Array;
}

/** How a sprite is derived from an image that it does not show as it is. */
export type ImageEdit = RegionEdit | PaletteEdit;

/** In pixels. Undefined if it is empty, or not wholly inside the image. */
export function regionWithin(image: Omit<RgbaImage, 'pixels'>, region: RegionEdit): Rectangle | undefined {
  const [x, width] = [region.x, region.width].map((value) => Math.floor((value * image.width) / region.divisorX));
  const [y, height] = [region.y, region.height].map((value) => Math.floor((value * image.height) / region.divisorY));
  const fits = x >= 0 && y >= 0 && width > 0 && height > 0 && x + width <= image.width && y + height <= image.height;
  return fits ? { x, y, width, height } : undefined;
}

export function crop(image: RgbaImage, { x, y, width, height }: Rectangle): RgbaImage {
  const pixels = new Uint32Array(width * height);
  for (let row = 0; row < height; row++) {
    const start = (y + row) * image.width + x;
    pixels.set(image.pixels.subarray(start, start + width), row * width);
  }
  return { width, height, pixels };
}

export function recolor(image: RgbaImage, { base, target }: PaletteEdit): RgbaImage {
  const replacements = new Map<number, number>();
  for (let at = 0; at < base.length; at++) if (base[at] >>> 24 !== 0) replacements.set(base[at] & 0xffffff, target[at]);
  const pixels = image.pixels.slice();
  for (let at = 0; at < pixels.length; at++) {
    const alpha = pixels[at] >>> 24;
    const color = alpha === 0 ? undefined : replacements.get(pixels[at] & 0xffffff);
    if (color !== undefined) pixels[at] = (color & 0xffffff) | (((alpha * (color >>> 24)) / 255) << 24);
  }
  return { ...image, pixels };
}
