import { type RgbaImage, signed } from '../../formats/image.ts';
import type { Sprite } from './atlas.ts';

// Most texels repeat their left neighbour, so a sprite keeps only those that do not, in about a quarter of the memory.
// With plain texels the page holds 18% more for the jar, and 78% more with a 64x pack.
//
// `Sprite.rows` opens with a table of where each row starts. It lists the file's own image, then any mip levels from 0
// up; in each of those, cell after cell. A row is groups of 32 texels: a word with a bit for each texel that differs
// from the one before it, then those texels. Before the first lies 0.

export const GROUP_TEXELS = 32;
/** In place of a mip level: the file's own pixels, which an atlas without mipmaps shows. */
export const ORIGINAL = -1;

/** Where a level's rows begin in the table, given how many the original has. */
export function firstRowOf(level: number, rowCount: number): number {
  // The original's rows, then the sum of a series that halves from `rowCount`.
  return level === ORIGINAL ? 0 : 3 * rowCount - ((2 * rowCount) >> level);
}

/** Where the rows of one cell begin in the table. */
export function firstRowOfCell({ shape: { height }, cells }: Sprite, level: number, cell: number): number {
  return firstRowOf(level, cells * height) + cell * (height >> Math.max(level, 0));
}

/** Writes the row at a place in the table to `target`, which must be 0 there. */
export function unpackRow(rows: Int32Array, row: number, width: number, target: Int32Array, to: number): void {
  let at = rows[row];
  let texel = 0;
  for (const rowEnd = to + width; to < rowEnd; ) {
    const end = Math.min(rowEnd, to + GROUP_TEXELS);
    let changes = rows[at];
    if (changes !== 0) {
      for (const firstChange = to + 31 - Math.clz32(changes & -changes); to < firstChange; to++) {
        target[to] = texel;
        changes >>= 1;
      }
      // No branch for each texel: the processor could not predict it.
      for (; to < end; to++, changes >>= 1) {
        at = (at + (changes & 1)) | 0;
        target[to] = rows[at];
      }
      texel = rows[at];
    } else if (texel === 0) to = end;
    else while (to < end) target[to++] = texel;
    at++;
  }
}

export function cellImage(sprite: Sprite, cell: number, level = ORIGINAL): RgbaImage {
  const [width, height] = [sprite.shape.width, sprite.shape.height].map((side) => side >> Math.max(level, 0));
  const pixels = new Uint32Array(width * height);
  const target = signed(pixels);
  const first = firstRowOfCell(sprite, level, cell);
  for (let y = 0; y < height; y++) unpackRow(sprite.rows, first + y, width, target, y * width);
  return { width, height, pixels };
}

/** Of the whole image, with all its cells. */
export function pixelCountOf({ shape, cells }: Sprite): number {
  return shape.width * shape.height * cells;
}
