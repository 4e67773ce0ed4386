import type { RgbaImage } from '../image/image.ts';
import type { TextureOptions } from '../image/metadata.ts';
import type { Arena } from './arena.ts';
import { darkenClearTexels, floodClearTexels } from './clear-texels.ts';
import { alphaCoverage, repairCoverage } from './coverage.ts';
import { levelOffset } from './mip-levels.ts';

/** The sRGB curve, with linear light in 10 bits. */
const TO_LINEAR = Uint16Array.from({ length: 256 }, (_, stored) => {
  const value = stored / 255;
  return Math.round(1023 * (value < 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
});
const TO_STORED = Uint8Array.from({ length: 1024 }, (_, linear) => {
  const value = linear / 1023;
  return Math.round(255 * (value < 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055));
});

/** Levels 0 to `levels`, end to end. The image's sides must halve that often. */
export function buildMipmaps(
  { width, pixels }: RgbaImage,
  levels: number,
  options: TextureOptions,
  arena: Arena,
): Uint32Array<ArrayBuffer> {
  const mipmaps = arena.pixels(levelOffset(pixels.length, levels + 1));
  let above = mipmaps.subarray(0, pixels.length);
  above.set(pixels);

  let strategy = options.mipmap_strategy;
  if (strategy === 'auto') strategy = hasClearTexel(pixels) ? 'cutout' : 'mean';
  if (strategy === 'dark_cutout') darkenClearTexels(above);
  else if (strategy !== 'mean') floodClearTexels(above, width);
  const threshold = strategy === 'strict_cutout' ? 0.3 : 0.5;
  const coverage = strategy === 'mean' ? undefined : alphaCoverage(above, width, threshold, 1);

  for (let level = 1; level <= levels; level++) {
    const below = mipmaps.subarray(levelOffset(pixels.length, level), levelOffset(pixels.length, level + 1));
    halve(above, below, width >> level, strategy === 'dark_cutout');
    if (coverage !== undefined) repairCoverage(below, width >> level, coverage, threshold, options.alpha_cutoff_bias);
    above = below;
  }
  return mipmaps;
}

function hasClearTexel(pixels: Uint32Array): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 === 0) return true;
  return false;
}

/** `width` is the target's. */
function halve(source: Uint32Array, target: Uint32Array, width: number, dark: boolean): void {
  const stride = width * 2;
  for (let at = 0, from = 0; at < target.length; from += stride) {
    for (let x = 0; x < width; x++, from += 2) {
      const a = source[from] | 0;
      const b = source[from + 1] | 0;
      const c = source[from + stride] | 0;
      const d = source[from + stride + 1] | 0;
      target[at++] = dark
        ? darkMean(visible(a), visible(b), visible(c), visible(d))
        : meanColor(a, b, c, d) | ((((a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24)) >> 2) << 24);
    }
  }
}

function visible(pixel: number): number {
  return pixel >>> 24 === 0 ? 0 : pixel;
}

function darkMean(a: number, b: number, c: number, d: number): number {
  return meanColor(a, b, c, d) | meanChannel(a, b, c, d, 24);
}

function meanColor(a: number, b: number, c: number, d: number): number {
  return meanChannel(a, b, c, d, 0) | meanChannel(a, b, c, d, 8) | meanChannel(a, b, c, d, 16);
}

function meanChannel(a: number, b: number, c: number, d: number, shift: number): number {
  const top = TO_LINEAR[(a >> shift) & 255] + TO_LINEAR[(b >> shift) & 255];
  const bottom = TO_LINEAR[(c >> shift) & 255] + TO_LINEAR[(d >> shift) & 255];
  return TO_STORED[(top + bottom) >> 2] << shift;
}
