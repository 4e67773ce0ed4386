import type { Method } from './rule.ts';

// A mask has a bit for each of the eight cells round a face, anticlockwise from the left.
const [L, DL, D, DR, R, UR, U, UL] = [1, 2, 4, 8, 16, 32, 64, 128];

/** The mask of each of the 47 tiles, in the rows of the usual template. */
const CTM_MASKS = [
  ...[0, 16, 17, 1, 20, 5, 84, 21, 117, 93, 215, 245],
  ...[4, 28, 31, 7, 80, 65, 81, 69, 213, 87, 95, 125],
  ...[68, 124, 255, 199, 92, 23, 116, 29, 247, 253, 119, 221],
  ...[64, 112, 241, 193, 113, 197, 209, 71, 223, 127, 85],
];

const hasAll = (mask: number, bits: number): boolean => (mask & bits) === bits;

/** Each corner between its two sides: up left, up right, down left and down right. */
const CORNERS = [
  [L, UL, U],
  [R, UR, U],
  [L, DL, D],
  [R, DR, D],
];

function ctmTile(mask: number): number {
  const loose = CORNERS.reduce((bits, [a, corner, b]) => (hasAll(mask, a | b) ? bits : bits | corner), 0);
  return CTM_MASKS.indexOf(mask & ~loose);
}

/** `start` is the side on which the first block of a row is joined. */
function rowTile(mask: number, start: number, end: number): number {
  return mask & start ? (mask & end ? 1 : 0) : mask & end ? 2 : 3;
}

/** Rows come first. A block that is in none joins those neighbours across that are in none either. */
function crossedTile(
  mask: number,
  row: readonly [number, number],
  across: readonly (readonly [number, number])[],
): number {
  if (mask & (row[0] | row[1])) return rowTile(mask, ...row);
  const free = across.reduce((bits, [side, corners]) => (mask & corners ? bits : bits | (mask & side)), 0);
  return free === 0 ? 3 : 4 + rowTile(free, across[0][0], across[1][0]);
}

const tableOf = (tile: (mask: number) => number): Uint8Array =>
  Uint8Array.from({ length: 256 }, (_, mask) => tile(mask));

/** By mask. */
export const CTM_TILES = tableOf(ctmTile);

/** For the methods that go by the mask alone: the neighbours that matter, and the tile by their mask. */
export const BY_MASK: Partial<Record<Method, { readonly asked: number; readonly tiles: Uint8Array }>> = {
  ctm: { asked: 255, tiles: CTM_TILES },
  horizontal: { asked: L | R, tiles: tableOf((mask) => rowTile(mask, R, L)) },
  vertical: { asked: U | D, tiles: tableOf((mask) => rowTile(mask, U, D)) },
  'horizontal+vertical': {
    asked: 255,
    tiles: tableOf((mask) =>
      crossedTile(
        mask,
        [R, L],
        [
          [U, UL | UR],
          [D, DL | DR],
        ],
      ),
    ),
  },
  'vertical+horizontal': {
    asked: 255,
    tiles: tableOf((mask) =>
      crossedTile(
        mask,
        [U, D],
        [
          [R, UR | DR],
          [L, UL | DL],
        ],
      ),
    ),
  },
};

/** By quarter, in the order of `CORNERS`, and then by mask. */
export const COMPACT_TILES = CORNERS.map(([across, corner, along]) =>
  tableOf((mask) => {
    if (hasAll(mask, across | along)) return mask & corner ? 1 : 4;
    return mask & along ? 2 : mask & across ? 3 : 0;
  }),
);

/** By the sides that spill. */
const SIDE_OVERLAYS = new Map<number, readonly number[]>([
  [0, []],
  [D, [1]],
  [R, [7]],
  [L, [9]],
  [U, [15]],
  [L | R, [9, 7]],
  [D | U, [1, 15]],
  [D | R, [3]],
  [L | D, [4]],
  [R | U, [10]],
  [L | U, [11]],
  [L | D | R, [5]],
  [L | D | U, [6]],
  [D | R | U, [12]],
  [L | R | U, [13]],
  [L | D | R | U, [8]],
]);
const CORNER_OVERLAYS = [16, 14, 2, 0];
const spillsSeen = new Map<number, readonly number[]>();

/** `spills` has the neighbours that spill, and `alike` the sides that take the same overlay. */
export function spillTiles(spills: number, alike: number): readonly number[] {
  const key = spills | (alike << 8);
  if (!spillsSeen.has(key)) spillsSeen.set(key, workOutSpill(spills, alike));
  return spillsSeen.get(key) as readonly number[];
}

function workOutSpill(spills: number, alike: number): number[] {
  const sides = spills & (L | D | R | U);
  const hasTwo = (sides & (sides - 1)) !== 0;
  const corners = CORNER_OVERLAYS.filter((_, at) => {
    const [a, corner, b] = CORNERS[at];
    return spills & corner && !(spills & (a | b)) && (hasTwo || alike & (a | b));
  });
  return [...(SIDE_OVERLAYS.get(sides) ?? []), ...corners];
}
