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
let wideRow = new Int32Array(0);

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
    // A slot that is smaller than its sprite shows a later level, and skips texels where there is none.
    const halvings = Math.floor(
      Math.log2(Math.min(sprite.shape.width / slot.width, sprite.shape.height / slot.height)),
    );
    const sourceLevel = Math.min(level + halvings, mipLevel);
    const [sourceWidth, sourceHeight] = [sprite.shape.width >> sourceLevel, sprite.shape.height >> sourceLevel];
    const height = slot.height >> level;
    const shownLevel = mipLevel > 0 ? sourceLevel : ORIGINAL;
    const first = firstRowOfCell(sprite, shownLevel, cell);
    const firstOfNext = firstRowOfCell(sprite, shownLevel, next);

    for (let y = Math.max(0, top), end = Math.min(rows, top + height); y < end; y++) {
      const to = y * stride + left;
      const row = Math.floor(((y - top) * sourceHeight) / height);
      readRow(sprite, first + row, sourceWidth, width, target, to);
      if (blend === 0) continue;
      if (nextRow.length < width) nextRow = new Int32Array(width);
      readRow(sprite, firstOfNext + row, sourceWidth, width, nextRow.fill(0, 0, width), 0);
      for (let x = 0; x < width; x++) target[to + x] = mixPixels(target[to + x], nextRow[x], blend);
    }
  }
}

/** Writes `width` texels, picked evenly from a row of `sourceWidth`, to a `target` that is 0 there. */
function readRow(
  { rows }: Sprite,
  row: number,
  sourceWidth: number,
  width: number,
  target: Int32Array,
  to: number,
): void {
  if (sourceWidth === width) {
    unpackRow(rows, row, width, target, to);
    return;
  }
  if (wideRow.length < sourceWidth) wideRow = new Int32Array(sourceWidth);
  unpackRow(rows, row, sourceWidth, wideRow.fill(0, 0, sourceWidth), 0);
  for (let x = 0; x < width; x++) target[to + x] = wideRow[Math.floor((x * sourceWidth) / width)];
}
