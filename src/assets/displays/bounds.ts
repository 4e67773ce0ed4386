import type { Piece } from '../entities/piece.ts';

export interface Bounds {
  readonly min: readonly number[];
  readonly max: readonly number[];
}

const known = new WeakMap<readonly Piece[], Bounds>();

/** Of pieces without matrices, such as an item's. */
export function boundsOf(pieces: readonly Piece[]): Bounds {
  const cached = known.get(pieces);
  if (cached) return cached;
  const [min, max]: number[][] = [[], []];
  for (const { positions } of pieces.flatMap(({ quads }) => quads)) {
    for (const [at, value] of positions.entries()) {
      min[at % 3] = Math.min(min[at % 3] ?? value, value);
      max[at % 3] = Math.max(max[at % 3] ?? value, value);
    }
  }
  const bounds = min.length > 0 ? { min, max } : { min: [0, 0, 0], max: [0, 0, 0] };
  known.set(pieces, bounds);
  return bounds;
}
