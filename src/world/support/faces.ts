import type { StateId } from '../../core/blocks/registry.ts';
import { type Box, CUBE, EMPTY, type Shape } from '../../core/blocks/shapes.ts';
import { collisionOf, outlineOf } from '../../core/blocks/traits.ts';
import type { Direction } from '../../core/direction.ts';
import { isNamed } from '../connections.ts';

/** How much of a side must be there: all for a ladder, the middle for a torch, the rim for a rail. */
export type Footing = 'full' | 'centre' | 'rim';

/** By a pixel's distance from the nearest edge of the side. */
const NEEDS: Readonly<Record<Footing, (inset: number) => boolean>> = {
  full: () => true,
  centre: (inset) => inset === 7,
  rim: (inset) => inset < 2,
};
/** The axis that a direction runs along, by `direction >> 1`. */
const AXES = [1, 2, 0];

function supportShape(state: StateId): Shape {
  if (isNamed(state, /_leaves$|^cactus$/)) return EMPTY;
  if (isNamed(state, /^(soul_sand|mud)$/)) return CUBE;
  return isNamed(state, /hanging_sign$|^(snow|scaffolding)$/) ? outlineOf(state) : collisionOf(state);
}

function covers(shape: Shape, side: Direction, footing: Footing): boolean {
  const axis = AXES[side >> 1];
  const boxes = shape.filter((box) => (side & 1 ? box[axis + 3] >= 1 : box[axis] <= 0));
  const spans = (box: Box, along: number, pixel: number): boolean =>
    box[along % 3] * 16 <= pixel && pixel + 1 <= box[(along % 3) + 3] * 16;
  for (let u = 0; u < 16; u++) {
    for (let v = 0; v < 16; v++) {
      if (!NEEDS[footing](Math.min(u, v, 15 - u, 15 - v))) continue;
      if (!boxes.some((box) => spans(box, axis + 1, u) && spans(box, axis + 2, v))) return false;
    }
  }
  return true;
}

const known = new Map<string, boolean>();

/** Whether a block can bear something on this side of it. */
export function isSturdy(state: StateId, side: Direction, footing: Footing): boolean {
  const key = `${state} ${side} ${footing}`;
  const sturdy = known.get(key) ?? covers(supportShape(state), side, footing);
  known.set(key, sturdy);
  return sturdy;
}

const ALWAYS_SOLID = /(_sign|_banner|_pressure_plate|_fence_gate|lantern|_chain|cake)$|^(bell|cobweb|conduit)$/;
const NEVER_SOLID = /azalea$|^(ladder|snow|end_rod|big_dripleaf|chorus_plant|chorus_flower)$/;
const LEAST_MEAN_SIZE = 35 / 48;

/** The game's looser test, which signs and banners use: the block is bulky, or as tall as its cell. */
export function isSolid(state: StateId): boolean {
  if (isNamed(state, ALWAYS_SOLID)) return true;
  const shape = collisionOf(state);
  if (shape.length === 0 || isNamed(state, NEVER_SOLID)) return false;
  const [x, y, z] = [0, 1, 2].map(
    (axis) => Math.max(...shape.map((box) => box[axis + 3])) - Math.min(...shape.map((box) => box[axis])),
  );
  return y >= 1 || (x + y + z) / 3 >= LEAST_MEAN_SIZE;
}
