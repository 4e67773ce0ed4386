import type { Slot, Sprite } from '../../assets/atlases/atlas.ts';
import type { Rectangle } from '../../assets/atlases/image-edits.ts';
import { firstRowOfCell, GROUP_TEXELS, ORIGINAL, unpackRow } from '../../assets/atlases/packed-rows.ts';
import { texelWorkspace } from '../../assets/atlases/texel-kernels.ts';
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

const OVERRUN_BYTES = 16;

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

/** One level of a tile, as it is at `tick`. Good until the texel kernels are next used. */
export function composeTile(tile: Tile, level: number, mipLevel: number, tick: number): Int32Array<ArrayBuffer> {
  const stride = tile.width >> level;
  const rows = tile.height >> level;
  const margin = tile.padding >> level;
  const { exports, bytes, start } = texelWorkspace(4 * rows * (stride + packedWords(stride)) + 2 * OVERRUN_BYTES);
  const target = new Int32Array(bytes.buffer, start, stride * rows).fill(0);
  const packed = new Int32Array(bytes.buffer, start + target.byteLength + OVERRUN_BYTES);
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
    const end = Math.min(rows, top + height + margin);

    let lastRow = -1;
    for (let y = Math.max(0, top - margin); y < end; y++) {
      const to = y * stride + left;
      const row = Math.floor((Math.min(Math.max(y - top, 0), height - 1) * sourceHeight) / height);
      if (row === lastRow) {
        target.copyWithin(to - margin, to - stride - margin, to - stride + width + margin);
      } else if (blend === 0 && sourceWidth === width && sourceHeight === height) {
        // In the padding, one row is drawn and then repeated.
        const count = row === y - top ? Math.min(height - row, end - y) : 1;
        const { rows: words } = sprite;
        packed.set(words.subarray(words[first + row], words[first + row + count - 1] + packedWords(width)));
        exports.unpackRows(packed.byteOffset, width, count, start + 4 * to, stride, margin);
        lastRow = row + count - 1;
        y += count - 1;
      } else {
        readRow(sprite, first + row, sourceWidth, width, target, to);
        if (blend > 0) {
          if (nextRow.length < width) nextRow = new Int32Array(width);
          readRow(sprite, firstOfNext + row, sourceWidth, width, nextRow.fill(0, 0, width), 0);
          for (let x = 0; x < width; x++) target[to + x] = mixPixels(target[to + x], nextRow[x], blend);
        }
        target.fill(target[to], to - margin, to).fill(target[to + width - 1], to + width, to + width + margin);
        lastRow = row;
      }
    }
  }
  return target;
}

/** The most that a row can take. */
function packedWords(width: number): number {
  return width + Math.ceil(width / GROUP_TEXELS);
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
