import type { Slot, Sprite } from '../../assets/atlases/atlas.ts';
import type { Rectangle } from '../../assets/atlases/image-edits.ts';
import { firstRowOfCell, ORIGINAL, unpackRow } from '../../assets/atlases/packed-rows.ts';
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

let nextRow = new Int32Array(0);

export function tileOf(placement: Placement): Tile {
  return { ...placement.slot, placements: [placement] };
}

/** Draws one level of a tile, as it is at `tick`, at the start of `target`. */
export function composeTile(target: Int32Array, tile: Tile, level: number, mipLevel: number, tick: number): void {
  const stride = tile.width >> level;
  const rows = tile.height >> level;
  target.fill(0, 0, stride * rows);
  for (const { slot, sprite } of tile.placements) {
    const width = slot.width >> level;
    const left = (slot.x - tile.x) >> level;
    const top = (slot.y - tile.y) >> level;
    const { cell, next, blend } = poseAt(sprite.animation, tick);
    const shownLevel = mipLevel > 0 ? level : ORIGINAL;
    const first = firstRowOfCell(sprite, shownLevel, cell);
    const firstOfNext = firstRowOfCell(sprite, shownLevel, next);

    for (let y = Math.max(0, top), end = Math.min(rows, top + (slot.height >> level)); y < end; y++) {
      const to = y * stride + left;
      unpackRow(sprite.rows, first + y - top, width, target, to);
      if (blend !== 0) mixInRow(sprite, firstOfNext + y - top, width, blend, target, to);
    }
  }
}

function mixInRow(sprite: Sprite, row: number, width: number, blend: number, target: Int32Array, to: number): void {
  if (nextRow.length < width) nextRow = new Int32Array(width);
  unpackRow(sprite.rows, row, width, nextRow.fill(0, 0, width), 0);
  for (let x = 0; x < width; x++) target[to + x] = mixPixels(target[to + x], nextRow[x], blend);
}
