import type { Slot, Sprite } from '../../assets/atlases/atlas.ts';
import type { Rectangle } from '../../assets/atlases/image-edits.ts';
import { levelOffset } from '../../assets/atlases/mip-levels.ts';
import { mixPixels, poseAt } from './animation.ts';

export interface Placement {
  readonly slot: Slot;
  readonly sprite: Sprite;
}

/** A part of a page, in the texels of level 0. Its edges halve exactly, down to the last mip level. */
export interface Tile extends Rectangle {
  readonly page: number;
  /** Each lies within the tile's columns, but may be cut off above and below. */
  readonly placements: Placement[];
}

/** Rows at least this long are copied faster by one call than by a loop. */
const LONG_ROW = 64;

export function tileOf(placement: Placement): Tile {
  return { ...placement.slot, placements: [placement] };
}

/** Draws one level of a tile, as it is at `tick`, at the start of `target`. */
export function composeTile(target: Int32Array, tile: Tile, level: number, mipLevel: number, tick: number): void {
  const stride = tile.width >> level;
  const rows = tile.height >> level;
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

    for (let y = Math.max(0, top), end = Math.min(rows, top + height); y < end; y++) {
      const from = cellStart + (y - top) * sourceStride;
      const to = y * stride + left;
      if (blend === 0) copyRow(source, from, target, to, width);
      else mixRow(source, from, toNext, blend, target.subarray(to, to + width));
    }
  }
}

function startOfCell(cell: number, width: number, height: number, stride: number): number {
  const columns = (stride / width) | 0;
  return ((cell / columns) | 0) * height * stride + (cell % columns) * width;
}

function copyRow(source: Int32Array, from: number, target: Int32Array, to: number, width: number): void {
  if (width >= LONG_ROW) target.set(source.subarray(from, from + width), to);
  else for (const end = to + width; to < end; to++) target[to] = source[from++];
}

function mixRow(source: Int32Array, from: number, toNext: number, blend: number, row: Int32Array): void {
  for (let x = 0; x < row.length; x++) row[x] = mixPixels(source[from + x], source[from + toNext + x], blend);
}
