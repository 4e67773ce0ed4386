import { getValue, type StateId } from '../../core/blocks/registry.ts';
import type { Direction } from '../../core/direction.ts';
import type { BakedQuad } from '../models/baked.ts';
import { axisOf } from '../models/cube-faces.ts';
import type { ModState } from '../models/foreign-looks.ts';
import type { Rule } from './rule.ts';

/** The directions of a face's left, down, right and up, as seen from outside. */
export type Sides = readonly [left: Direction, down: Direction, right: Direction, up: Direction];

const sides = (right: number, down: number): Sides => [right ^ 1, down, right, down ^ 1] as unknown as Sides;

/** By the direction of the face. */
export const PLAIN_SIDES: readonly Sides[] = [
  sides(5, 2),
  sides(5, 3),
  sides(4, 0),
  sides(5, 0),
  sides(3, 0),
  sides(2, 0),
];

/** By a block's axis, then by direction: which face of an upright block that is. */
const UPRIGHT: Readonly<Record<string, readonly Direction[]>> = {
  x: [4, 5, 2, 3, 1, 0],
  y: [0, 1, 2, 3, 4, 5],
  z: [2, 3, 1, 0, 4, 5],
};

export function blockAxis(state: StateId, mod?: ModState): string {
  const axis = mod ? mod.properties.axis : getValue(state, 'axis');
  return axis === 'x' || axis === 'z' ? axis : 'y';
}

export function uprightFace(state: StateId, face: Direction, mod?: ModState): Direction {
  return UPRIGHT[blockAxis(state, mod)][face];
}

export function sidesOf(orient: Rule['orient'], state: StateId, quad: BakedQuad, mod?: ModState): Sides {
  if (orient === 'none') return PLAIN_SIDES[quad.face];
  if (orient === 'texture') return textureSides(quad);
  const upright = UPRIGHT[blockAxis(state, mod)];
  const [, down, right] = PLAIN_SIDES[upright[quad.face]];
  return sides(upright.indexOf(right), upright.indexOf(down));
}

/** How much a quad's u (0) or v (1) grows in a direction, along the two edges of its first corner. */
function growthOf({ positions, uvs }: BakedQuad, uv: number, direction: Direction): number {
  const axis = axisOf(direction);
  const growth =
    (uvs[2 + uv] - uvs[uv]) * (positions[3 + axis] - positions[axis]) +
    (uvs[6 + uv] - uvs[uv]) * (positions[9 + axis] - positions[axis]);
  return direction & 1 ? growth : -growth;
}

/** Right is where the sprite's u grows, and down where its v does. */
function textureSides(quad: BakedQuad): Sides {
  const [, down, right] = PLAIN_SIDES[quad.face];
  const isTurned = Math.abs(growthOf(quad, 0, down)) > Math.abs(growthOf(quad, 0, right));
  const [u, v] = isTurned ? [down, right] : [right, down];
  return sides(growthOf(quad, 0, u) < 0 ? u ^ 1 : u, growthOf(quad, 1, v) < 0 ? v ^ 1 : v);
}
