import type { Slot, Sprite } from '../../assets/atlases/atlas.ts';
import type { Rectangle } from '../../assets/atlases/image-edits.ts';
import { levelOffset } from '../../assets/atlases/mip-levels.ts';
import { mixPixels, poseAt } from './animation.ts';

export interface Placement {
  readonly slot: Slot;
  readonly sprite: Sprite;
}

/** A part of a page, in the texels of level 0. Its edges are multiples of the padding, so it halves exactly. */
export interface Tile extends Rectangle {
  readonly page: number;
  /** Each lies within the tile's columns, but may be cut off above and below. */
  readonly placements: Placement[];
}

/** Rows at least this long are copied faster by one call than by a loop. */
const LONG_ROW = 64;

/** A sprite and its padding. */
export function tileAround(placement: Placement, mipLevel: number): Tile {
  const { page, x, y, width, height } = placement.slot;
  const pad = 1 << mipLevel;
  return { page, x: x - pad, y: y - pad, width: width + 2 * pad, height: height + 2 * pad, placements: [placement] };
}

/** Draws one level of a tile, as it is at `tick`, at the start of `target`. */
export function composeTile(target: Int32Array, tile: Tile, level: number, mipLevel: number, tick: number): void {
  const stride = tile.width >> level;
  const rows = tile.height >> level;
  const pad = 1 << (mipLevel - level);
  target.fill(0, 0, stride * rows);
  for (const { slot, sprite } of tile.placements) {
    const stored = (mipLevel > 0 && sprite.mipmaps) || sprite.pixels;
    // Signed, since engines handle values past 2^31 as floats.
    const source = new Int32Array(stored.buffer, stored.byteOffset + 4 * levelOffset(sprite.pixels.length, level));
    const width = slot.width >> level;
    const height = slot.height >> level;
    const left = (slot.x - tile.x) >> level;
    const top = (slot.y - tile.y) >> level;
    const sourceStride = sprite.imageWidth >> level;
    const columns = sourceStride / width;
    const { cell, next, blend } = poseAt(sprite.animation, tick);
    const cellStart = Math.floor(cell / columns) * height * sourceStride + (cell % columns) * width;
    const toNext = Math.floor(next / columns) * height * sourceStride + (next % columns) * width - cellStart;

    let lastFrom = -1;
    for (let y = Math.max(0, top - pad), end = Math.min(rows, top + height + pad); y < end; y++) {
      const from = cellStart + Math.max(0, Math.min(height - 1, y - top)) * sourceStride;
      const to = y * stride + left;
      if (from === lastFrom && pad > 2) {
        // Most rows of a small sprite's tile are padding, which repeats the row above.
        target.copyWithin(to - pad, to - stride - pad, to - stride + width + pad);
        continue;
      }
      lastFrom = from;
      if (blend > 0) {
        for (let x = 0; x < width; x++) target[to + x] = mixPixels(source[from + x], source[from + toNext + x], blend);
      } else if (width >= LONG_ROW) {
        target.set(source.subarray(from, from + width), to);
      } else {
        for (let x = 0; x < width; x++) target[to + x] = source[from + x];
      }
      const first = target[to];
      const last = target[to + width - 1];
      for (let x = 0; x < pad; x++) {
        target[to - pad + x] = first;
        target[to + width + x] = last;
      }
    }
  }
}
