import type { Box, Shape } from '../core/blocks/shapes.ts';
import { collisionOf } from '../core/blocks/traits.ts';
import { shapePosition } from './block-offset.ts';
import type { BlockView } from './chunk.ts';
import { blocksBetween, type Vec3 } from './coordinates.ts';

/** Boxes that overlap by less than this only touch: sums of fractions are not exact. */
const TOUCH = 1e-6;

export function shifted(box: Box, [x, y, z]: Vec3): Box {
  return [box[0] + x, box[1] + y, box[2] + z, box[3] + x, box[4] + y, box[5] + z];
}

function overlapOn(axis: number, a: Box, b: Box): boolean {
  return a[axis] < b[axis + 3] - TOUCH && b[axis] < a[axis + 3] - TOUCH;
}

export function overlap(a: Box, b: Box): boolean {
  return overlapOn(0, a, b) && overlapOn(1, a, b) && overlapOn(2, a, b);
}

/** All that a box may meet on a move, with a block to spare above for steps and below for tall fences. */
export function obstaclesNear(world: BlockView, box: Box, move: Vec3): Shape {
  const least = (axis: number): number => Math.floor(box[axis] + Math.min(0, move[axis]));
  const most = (axis: number): number => Math.floor(box[axis + 3] + Math.max(0, move[axis]));
  return [...blocksBetween([least(0), least(1) - 1, least(2)], [most(0), most(1) + 1, most(2)])].flatMap((position) => {
    const state = world.getState(...position);
    return collisionOf(state).map((part) => shifted(part, shapePosition(state, position)));
  });
}

/** How much of `distance` along an axis is free. What the box is already inside does not hold it. */
export function clip(obstacles: Shape, box: Box, axis: number, distance: number): number {
  let free = distance;
  for (const other of obstacles) {
    if (!overlapOn((axis + 1) % 3, box, other) || !overlapOn((axis + 2) % 3, box, other)) continue;
    const gap = distance > 0 ? other[axis] - box[axis + 3] : box[axis] - other[axis + 3];
    if (gap > -TOUCH && gap < Math.abs(free)) free = gap < TOUCH ? 0 : Math.sign(distance) * gap;
  }
  return free;
}

/** The part of a move that can be made, sliding along what is in the way. */
export function slide(obstacles: Shape, box: Box, wanted: Vec3): Vec3 {
  const move: [number, number, number] = [0, 0, 0];
  for (const axis of Math.abs(wanted[0]) < Math.abs(wanted[2]) ? [1, 2, 0] : [1, 0, 2]) {
    move[axis] = clip(obstacles, shifted(box, move), axis, wanted[axis]);
  }
  return move;
}
