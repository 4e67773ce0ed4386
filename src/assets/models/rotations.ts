import { DIRECTION_VECTORS, DIRECTIONS, type Direction, UP } from '../../core/direction.ts';
import type { ElementRotation, Vector } from './model.ts';

export type Transform = (point: Vector) => Vector;

/** Right-handed, about one axis through zero. */
function turn(point: Vector, axis: number, cos: number, sin: number): Vector {
  const [first, second] = [(axis + 1) % 3, (axis + 2) % 3];
  const turned = [...point];
  turned[first] = cos * point[first] - sin * point[second];
  turned[second] = sin * point[first] + cos * point[second];
  return turned;
}

function about(origin: Vector, transform: Transform): Transform {
  return (point) =>
    transform(point.map((value, axis) => value - origin[axis])).map((value, axis) => value + origin[axis]);
}

export function elementTransform({ origin, angles, rescale }: ElementRotation): Transform {
  const radians = angles.map((angle) => (angle * Math.PI) / 180);
  const rotate: Transform = (point) =>
    radians.reduce((turned, angle, axis) => turn(turned, axis, Math.cos(angle), Math.sin(angle)), point);
  const scales = [0, 1, 2].map((axis) =>
    rescale ? 1 / Math.max(...rotate([0, 0, 0].with(axis, 1)).map(Math.abs)) : 1,
  );
  return about(origin, (point) => rotate(point.map((value, axis) => value * scales[axis])));
}

const QUARTER_COSINES = [1, 0, -1, 0];
const QUARTER_SINES = [0, 1, 0, -1];

/** A blockstate turns the other way from an element. */
function turnByPose(vector: Vector, pose: number): Vector {
  let turned = vector;
  for (let axis = 0; axis < 3; axis++) {
    const turns = (pose >> (2 * axis)) & 3;
    if (turns > 0) turned = turn(turned, axis, QUARTER_COSINES[turns], -QUARTER_SINES[turns]);
  }
  return turned;
}

export function poseTransform(pose: number): Transform {
  return about([8, 8, 8], (point) => turnByPose(point, pose));
}

export function turnDirection(direction: Direction, pose: number): Direction {
  return nearestDirection(turnByPose(DIRECTION_VECTORS[direction], pose));
}

/** Of two that are as near, the first: rounding must not decide for a face at 45°. */
export function nearestDirection([x, y, z]: Vector): Direction {
  const reach = [-y, y, -z, z, -x, x];
  const furthest = Math.max(...reach);
  return DIRECTIONS.find((direction) => furthest > 0 && reach[direction] >= furthest * (1 - 1e-9)) ?? UP;
}
