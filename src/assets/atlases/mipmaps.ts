import { type RgbaImage, signed } from '../image/image.ts';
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
  let strategy = options.mipmap_strategy;
  if (strategy === 'auto') strategy = hasClearTexel(signed(pixels)) ? 'cutout' : 'mean';
  const count = levelOffset(pixels.length, levels + 1);
  // The other strategies repaint the clear texels of level 0.
  const mipmaps = strategy === 'mean' ? arena.lengthen(pixels, count) : arena.copy(pixels, count);
  let above = mipmaps.subarray(0, pixels.length);

  if (strategy === 'dark_cutout') darkenClearTexels(above);
  else if (strategy !== 'mean') floodClearTexels(above, width);
  const threshold = strategy === 'strict_cutout' ? 0.3 : 0.5;
  const coverage = strategy === 'mean' ? undefined : alphaCoverage(above, width, threshold, 1);

  for (let level = 1; level <= levels; level++) {
    const below = mipmaps.subarray(levelOffset(pixels.length, level), levelOffset(pixels.length, level + 1));
    (strategy === 'dark_cutout' ? halveDark : halve)(signed(above), signed(below), width >> level);
    if (coverage !== undefined) repairCoverage(below, width >> level, coverage, threshold, options.alpha_cutoff_bias);
    above = below;
  }
  return mipmaps;
}

function hasClearTexel(pixels: Int32Array): boolean {
  for (let at = 0; at < pixels.length; at++) if (pixels[at] >>> 24 === 0) return true;
  return false;
}

/** `width` is the target's. */
function halve(source: Int32Array, target: Int32Array, width: number): void {
  const stride = width * 2;
  for (let at = 0, from = 0; at < target.length; from += stride) {
    for (const end = at + width; at < end; from += 2) {
      const a = source[from];
      const b = source[from + 1];
      const c = source[from + stride];
      const d = source[from + stride + 1];
      target[at++] = meanColor(a, b, c, d) | ((((a >>> 24) + (b >>> 24) + (c >>> 24) + (d >>> 24)) >> 2) << 24);
    }
  }
}

/** Clear texels count as black, and alpha is averaged as a colour is. */
function halveDark(source: Int32Array, target: Int32Array, width: number): void {
  const visible = source.map((pixel) => (pixel >>> 24 === 0 ? 0 : pixel));
  const alphas = new Int32Array(target.length);
  halve(visible, target, width);
  halve(
    source.map((pixel) => pixel >>> 24),
    alphas,
    width,
  );
  for (let at = 0; at < target.length; at++) target[at] = (target[at] & 0xffffff) | (alphas[at] << 24);
}

function meanColor(a: number, b: number, c: number, d: number): number {
  const linear = TO_LINEAR;
  const red = linear[a & 255] + linear[b & 255] + linear[c & 255] + linear[d & 255];
  const green = linear[(a >> 8) & 255] + linear[(b >> 8) & 255] + linear[(c >> 8) & 255] + linear[(d >> 8) & 255];
  const blue = linear[(a >> 16) & 255] + linear[(b >> 16) & 255] + linear[(c >> 16) & 255] + linear[(d >> 16) & 255];
  return TO_STORED[red >> 2] | (TO_STORED[green >> 2] << 8) | (TO_STORED[blue >> 2] << 16);
}
