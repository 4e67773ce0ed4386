import type { RgbaImage } from '../../formats/image.ts';
import { MIPMAP_STRATEGIES, type TextureOptions } from '../image/metadata.ts';
import { firstRowOf, GROUP_TEXELS } from './packed-rows.ts';
import { kernelsOn } from './texel-kernels.ts';

const SPARE_BYTES_PER_TEXEL = 8;
const NO_STRATEGY = -1;

/**
 * A sprite's `rows`, good until the kernels are next used. `cell` is the size of a frame, whose sides must halve
 * `levels` times. Without `options`, mips are made as before there were strategies.
 */
export function packSprite(
  { width, height, pixels }: RgbaImage,
  cell: Omit<RgbaImage, 'pixels'>,
  levels: number,
  options: TextureOptions | undefined,
): Uint8Array {
  const rowCount = pixels.length / cell.width;
  const tableRows = firstRowOf(levels > 0 ? levels + 1 : 0, rowCount);
  const mostWords = pixels.length + rowCount * (1 + Math.ceil(cell.width / GROUP_TEXELS));
  // The levels after the first take under half as many texels, and fewer rows.
  const mipBytes = levels > 0 ? 2 * pixels.length : 0;
  // The original, level 0 and all the later levels each pack into `mostWords`.
  const packedBytes = 4 * mostWords * (levels > 0 ? 3 : 1);
  const spareBytes = levels > 0 ? SPARE_BYTES_PER_TEXEL * pixels.length : 0;
  const { exports, bytes, start } = kernelsOn(pixels, mipBytes + packedBytes + spareBytes + 4 * GROUP_TEXELS);
  const table = start + pixels.byteLength + mipBytes;

  let end = table + 4 * tableRows;
  end = exports.packCells(start, width, height, cell.width, cell.height, table, table, end) >>> 0;
  if (levels === 0) return bytes.subarray(table, end);

  const spare = table + packedBytes;
  const repainted = exports.buildMipmaps(
    start,
    width,
    height,
    levels,
    options ? MIPMAP_STRATEGIES.indexOf(options.mipmap_strategy) : NO_STRATEGY,
    options?.alpha_cutoff_bias ?? 0,
    spare,
  );
  if (!repainted) bytes.copyWithin(table + 4 * rowCount, table, table + 4 * rowCount);
  let image = start;
  for (let level = 0; level <= levels; level++) {
    const [wide, high] = [width >> level, height >> level];
    const entry = table + 4 * firstRowOf(level, rowCount);
    if (level > 0 || repainted) {
      end = exports.packCells(image, wide, high, cell.width >> level, cell.height >> level, table, entry, end) >>> 0;
    }
    image += 4 * wide * high;
  }
  return bytes.subarray(table, end);
}
