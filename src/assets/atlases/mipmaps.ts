import type { RgbaImage } from '../image/image.ts';
import { MIPMAP_STRATEGIES, type TextureOptions } from '../image/metadata.ts';
import type { Arena } from './arena.ts';
import { levelOffset } from './mip-levels.ts';
import { kernelsOn } from './texel-kernels.ts';

const SPARE_BYTES_PER_TEXEL = 8;

/** Levels 0 to `levels`, end to end. The image's sides must halve that often, and at least once. */
export function buildMipmaps(
  { width, height, pixels }: RgbaImage,
  levels: number,
  { mipmap_strategy: strategy, alpha_cutoff_bias: bias }: TextureOptions,
  arena: Arena,
): Uint32Array<ArrayBuffer> {
  const count = levelOffset(pixels.length, levels + 1);
  const { exports, bytes, start } = kernelsOn(pixels, 4 * count + SPARE_BYTES_PER_TEXEL * pixels.length);
  const spare = start + 4 * count;
  const repainted = exports.buildMipmaps(
    start,
    width,
    height,
    levels,
    MIPMAP_STRATEGIES.indexOf(strategy),
    bias,
    spare,
  );
  const mipmaps = repainted ? arena.pixels(count) : arena.lengthen(pixels, count);
  mipmaps.set(new Uint32Array(bytes.buffer, start, count));
  return mipmaps;
}
