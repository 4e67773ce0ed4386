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
    const { cell, next, blend } = poseAt(sprite.animation, tick);
    const cellStart = startOfCell(cell, width, height, sourceStride);
    const toNext = startOfCell(next, width, height, sourceStride) - cellStart;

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
      if (blend === 0) copyRow(source, from, target, to, width);
      else mixRow(source, from, toNext, blend, target.subarray(to, to + width));
      padRow(target, to, width, pad);
    }
  }
}

function startOfCell(cell: number, width: number, height: number, stride: number): number {
  const columns = (stride / width) | 0;
  return ((cell / columns) | 0) * height * stride + (cell % columns) * width;
}

function copyRow(source: Int32Array, from: number, target: Int32Array, to: number, width: number): void {
  if (width >= LONG_ROW) target.set(source.subarray(from, from + width), to);
  else for (let x = 0; x < width; x++) target[to + x] = source[from + x];
}

function mixRow(source: Int32Array, from: number, toNext: number, blend: number, row: Int32Array): void {
  for (let x = 0; x < row.length; x++) row[x] = mixPixels(source[from + x], source[from + toNext + x], blend);
}

function padRow(target: Int32Array, start: number, width: number, pad: number): void {
  const first = target[start];
  const last = target[start + width - 1];
  for (let x = 0; x < pad; x++) {
    target[start - pad + x] = first;
    target[start + width + x] = last;
  }
}
