import type { mat4 } from 'gl-matrix';
import { placedPieces, placing } from '../entities/model.ts';
import type { Piece } from '../entities/piece.ts';
import { boundsOf } from './bounds.ts';

/** The least count for each further copy. */
const COUNTS = [2, 17, 33, 49];
const FLAT = 1 / 16 + 1e-6;

/** From -1 to 1, and the same on every run. */
export function scatter(seed: number): number {
  return ((Math.sin(seed * 12.9898) * 43758.5453) % 1) + 0;
}

/** A stack as it lies about: up to five copies of its `ground` look. */
export function heapOf(pieces: readonly Piece[], count: number): readonly Piece[] {
  const copies = 1 + COUNTS.filter((least) => count >= least).length;
  if (copies === 1) return pieces;
  const { min, max } = boundsOf(pieces);
  const depth = max[2] - min[2];
  return Array.from({ length: copies }, (_, copy) => {
    const stray = (axis: number): number => (copy === 0 ? 0 : scatter(3 * copy + axis) * (depth > FLAT ? 0.15 : 0.075));
    const z = depth > FLAT ? stray(2) : 1.5 * depth * (copy - (copies - 1) / 2);
    return placedPieces(pieces, placing([0, 0, 0], [stray(0), stray(1), z]));
  }).flat();
}

/** Where a dropped item floats. `time` is in ticks, and `phase` in radians. */
export function hovering(pieces: readonly Piece[], time: number, phase: number): mat4 {
  const height = 0.1625 + 0.1 * Math.sin(time / 10 + phase) - boundsOf(pieces).min[1];
  return placing([0, (((time / 20 + phase) * 180) / Math.PI) % 360, 0], [0, height, 0]);
}
