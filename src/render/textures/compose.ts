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
  /** So many copies of its edge texels surround each slot. */
  readonly padding: number;
  /** Each lies within the tile's columns, but may be cut off above and below. */
  readonly placements: Placement[];
}

let nextRow = new Int32Array(0);
let wideRow = new Int32Array(0);

export function tileOf(placement: Placement, padding = 0): Tile {
  return { ...tileAround(placement.slot, padding), placements: [placement] };
}

/** A slot and its padding, with nothing in it. */
export function tileAround({ page, x, y, width, height }: Slot, padding: number): Tile {
  const size = { width: width + 2 * padding, height: height + 2 * padding };
  return { page, x: x - padding, y: y - padding, ...size, padding, placements: [] };
}

/** Draws one level of a tile, as it is at `tick`, at the start of `target`. */
export function composeTile(target: Int32Array, tile: Tile, level: number, mipLevel: number, tick: number): void {
  const stride = tile.width >> level;
  const rows = tile.height >> level;
  const margin = tile.padding >> level;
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

    let lastRow = -1;
    for (let y = Math.max(0, top - margin), end = Math.min(rows, top + height + margin); y < end; y++) {
      const to = y * stride + left;
      const row = Math.floor((Math.min(Math.max(y - top, 0), height - 1) * sourceHeight) / height);
      if (row === lastRow) {
        target.copyWithin(to - margin, to - stride - margin, to - stride + width + margin);
        continue;
      }
      lastRow = row;
      readRow(sprite, first + row, sourceWidth, width, target, to);
      if (blend > 0) {
        if (nextRow.length < width) nextRow = new Int32Array(width);
        readRow(sprite, firstOfNext + row, sourceWidth, width, nextRow.fill(0, 0, width), 0);
        for (let x = 0; x < width; x++) target[to + x] = mixPixels(target[to + x], nextRow[x], blend);
      }
      for (let x = 0; x < margin; x++) {
        target[to - 1 - x] = target[to];
        target[to + width + x] = target[to + width - 1];
      }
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
