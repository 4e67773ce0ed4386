import type { Box } from '../core/blocks/shapes.ts';
import { outlineOf } from '../core/blocks/traits.ts';
import { type Direction, DOWN, NORTH, WEST } from '../core/direction.ts';
import { shapePosition } from './block-offset.ts';
import type { BlockView } from './chunk.ts';
import { shifted } from './collision.ts';
import type { Vec3 } from './coordinates.ts';

/** How far from the eye a player can break and place blocks. */
export const REACH = 5;

export interface Hit {
  readonly block: Vec3;
  readonly face: Direction;
  /** Where the ray met the block's outline, in world coordinates. */
  readonly point: Vec3;
}

const AXES = [0, 1, 2];
const LOW_FACES = [WEST, DOWN, NORTH];

/** Undefined if the ray misses the box, or starts inside it. */
export function entryInto(box: Box, origin: Vec3, ray: Vec3): { distance: number; face: Direction } | undefined {
  let [distance, exit, face] = [-Infinity, Infinity, 0];
  for (const axis of AXES) {
    const [low, high] = [box[axis] - origin[axis], box[axis + 3] - origin[axis]];
    if (ray[axis] === 0) {
      if (low > 0 || high < 0) return undefined;
      continue;
    }
    const [near, far] = ray[axis] > 0 ? [low / ray[axis], high / ray[axis]] : [high / ray[axis], low / ray[axis]];
    if (near > distance) [distance, face] = [near, LOW_FACES[axis] + Number(ray[axis] < 0)];
    exit = Math.min(exit, far);
  }
  return distance >= 0 && distance <= exit ? { distance, face: face as Direction } : undefined;
}

/** The first outline within reach along a ray of length 1. */
export function pickBlock(world: BlockView, origin: Vec3, ray: Vec3, reach = REACH): Hit | undefined {
  const block: [number, number, number] = [Math.floor(origin[0]), Math.floor(origin[1]), Math.floor(origin[2])];
  for (;;) {
    const state = world.getState(...block);
    const [entry] = outlineOf(state)
      .flatMap((box) => entryInto(shifted(box, shapePosition(state, block)), origin, ray) ?? [])
      .sort((a, b) => a.distance - b.distance);
    if (entry && entry.distance <= reach) {
      const along = (axis: number): number => origin[axis] + ray[axis] * entry.distance;
      return { block, face: entry.face, point: [along(0), along(1), along(2)] };
    }
    const exits = AXES.map((axis) =>
      ray[axis] === 0 ? Infinity : (block[axis] + Number(ray[axis] > 0) - origin[axis]) / ray[axis],
    );
    const nearest = Math.min(...exits);
    if (nearest > reach) return undefined;
    const axis = exits.indexOf(nearest);
    block[axis] += Math.sign(ray[axis]);
  }
}
