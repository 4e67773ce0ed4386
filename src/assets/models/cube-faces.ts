import type { Direction } from '../../core/direction.ts';
import type { Vector } from './model.ts';

interface CubeFace {
  /** For each corner, whether x, y and z come from `from` (0) or `to` (1). */
  readonly corners: readonly Vector[];
  /** The axes along which u and v run, and whether they run against them. */
  readonly uv: readonly (readonly [axis: number, reversed: boolean])[];
}

function cubeFace(corners: string, u: string, v: string): CubeFace {
  return {
    corners: corners.split(' ').map((digits) => [...digits].map(Number)),
    uv: [u, v].map((run) => ['xyz'.indexOf(run[1]), run[0] === '-']),
  };
}

/** By direction. */
const CUBE_FACES = [
  cubeFace('001 000 100 101', '+x', '-z'),
  cubeFace('010 011 111 110', '+x', '+z'),
  cubeFace('110 100 000 010', '-x', '-y'),
  cubeFace('011 001 101 111', '+x', '-y'),
  cubeFace('010 000 001 011', '+z', '-y'),
  cubeFace('111 101 100 110', '-z', '-y'),
];

/** 0 for x, 1 for y, 2 for z. */
export function axisOf(direction: Direction): number {
  return ((direction >> 1) + 1) % 3;
}

export function cornersOf(direction: Direction, from: Vector, to: Vector): Vector[] {
  return CUBE_FACES[direction].corners.map((picks) => picks.map((pick, axis) => (pick ? to : from)[axis]));
}

/** Where a point falls on the texture of a full cube's face. */
export function uvAt(direction: Direction, point: Vector): number[] {
  return CUBE_FACES[direction].uv.map(([axis, reversed]) => (reversed ? 16 - point[axis] : point[axis]));
}

/** The inverse of `uvAt`. */
export function pointAt(direction: Direction, uv: readonly number[]): Vector {
  const point = [0, 0, 0].fill(direction & 1 ? 16 : 0);
  for (const [at, [axis, reversed]] of CUBE_FACES[direction].uv.entries())
    point[axis] = reversed ? 16 - uv[at] : uv[at];
  return point;
}
