import { getValue, type StateId } from '../../core/blocks/registry.ts';
import { DIRECTION_VECTORS, type Direction } from '../../core/direction.ts';
import type { BakedQuad } from '../models/baked.ts';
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

export const blockAxis = (state: StateId): string => getValue(state, 'axis') ?? 'y';

export function uprightFace(state: StateId, face: Direction): Direction {
  return UPRIGHT[blockAxis(state)][face];
}

export function sidesOf(orient: Rule['orient'], state: StateId, quad: BakedQuad): Sides {
  if (orient === 'none') return PLAIN_SIDES[quad.face];
  if (orient === 'texture') return textureSides(quad);
  const upright = UPRIGHT[blockAxis(state)];
  const [, down, right] = PLAIN_SIDES[upright[quad.face]];
  return sides(upright.indexOf(right), upright.indexOf(down));
}

/** Right is where the sprite's u grows, and down where its v does. */
function textureSides({ positions, uvs, face }: BakedQuad): Sides {
  const plain = PLAIN_SIDES[face];
  const growthOf = (uv: number, direction: Direction): number =>
    [1, 3].reduce((sum, corner) => {
      const along = DIRECTION_VECTORS[direction].map(
        (part, axis) => part * (positions[corner * 3 + axis] - positions[axis]),
      );
      return sum + (uvs[corner * 2 + uv] - uvs[uv]) * (along[0] + along[1] + along[2]);
    }, 0);
  const steepest = (uv: number, directions: readonly Direction[]): Direction =>
    directions.reduce((best, each) => (growthOf(uv, each) > growthOf(uv, best) ? each : best));
  const right = steepest(0, [plain[2], plain[0], plain[1], plain[3]]);
  const across = [plain[1], plain[3], plain[2], plain[0]].filter((each) => each >> 1 !== right >> 1);
  return sides(right, steepest(1, across));
}
