import { LIMITS } from '../../core/limits.ts';
import type { RgbaImage } from '../../formats/image.ts';

/** An image's changed pixels, marked on a faint copy of it. */
export interface Difference {
  readonly image: RgbaImage;
  readonly count: number;
}

const MARK = 0xff2020ff;
const FAINT_ALPHA = 0.3;

/** The colour of a pixel that is fully transparent does not count. */
export function looksAlike(a: number, b: number): boolean {
  return a === b || (a | b) >>> 24 === 0;
}

/**
 * Images of two widths are compared at the larger, so that a new resolution shows what was repainted. What one has
 * beyond the other's height, as a new frame, has changed.
 */
export function differenceOf(before: RgbaImage, after: RgbaImage): Difference | undefined {
  const [width, height] = [Math.max(before.width, after.width), Math.max(before.height, after.height)];
  // A long row against a tall column.
  if (width * height > LIMITS.imagePixels) return undefined;
  // One of another shape is not blown up past the size of both.
  const [old, now] = [before, after].map((image) => {
    const scale = width / image.width;
    return samplerOf(image, image.height * scale <= height ? scale : 1);
  });
  const pixels = new Uint32Array(width * height);
  let count = 0;
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const pixel = now(x, y);
      const isSame = looksAlike(old(x, y), pixel);
      pixels[at] = isSame ? faint(pixel) : MARK;
      if (!isSame) count++;
    }
  }
  return { image: { width, height, pixels }, count };
}

function samplerOf({ width, height, pixels }: RgbaImage, scale: number): (x: number, y: number) => number {
  return (x, y) => {
    const [column, row] = [Math.floor(x / scale), Math.floor(y / scale)];
    return column < width && row < height ? pixels[row * width + column] : 0;
  };
}

function faint(pixel: number): number {
  const grey = Math.round(((pixel & 0xff) + ((pixel >> 8) & 0xff) + ((pixel >> 16) & 0xff)) / 3);
  return (Math.round((pixel >>> 24) * FAINT_ALPHA) << 24) | (grey * 0x010101);
}
