import type { Direction } from '../../core/direction.ts';
import { type Appearance, layerOf } from './appearance.ts';
import type { BakedModel, BakedQuad } from './baked.ts';
import { UV_LOCK } from './blockstate.ts';
import { cornersOf, pointAt, uvAt } from './cube-faces.ts';
import { type Element, elementsOf, type Face, type Vector } from './model.ts';
import { elementTransform, nearestDirection, poseTransform, turnDirection } from './rotations.ts';

const bakedByPose = new WeakMap<Appearance, Map<number, BakedModel>>();

/** The same object for the same appearance and pose. */
export function bakeModel(appearance: Appearance, pose: number): BakedModel {
  const poses = bakedByPose.get(appearance) ?? new Map<number, BakedModel>();
  const baked = poses.get(pose) ?? {
    quads: elementsOf(appearance.geometry).flatMap((element) => bakeElement(element, appearance, pose)),
    ambientOcclusion: appearance.ambientOcclusion,
    particle: appearance.particle,
  };
  bakedByPose.set(appearance, poses.set(pose, baked));
  return baked;
}

function bakeElement(element: Element, { materials }: Appearance, pose: number): BakedQuad[] {
  const rotate = element.rotation && elementTransform(element.rotation);
  const place = poseTransform(pose);
  return element.faces.map((face) => {
    const corners = cornersOf(face.direction, element.from, element.to).map((at) => place(rotate?.(at) ?? at));
    const facing = facingOf(corners);
    const first = rotate ? 0 : firstCorner(corners, facing);
    return {
      positions: inBlocks(startingAt(first, corners)),
      uvs: inBlocks(startingAt(first, uvsOf(face, pose))),
      sprite: materials[face.slot].sprite,
      face: facing,
      cullface: face.cullface === undefined ? undefined : turnDirection(face.cullface, pose),
      shade: element.shade ?? facing,
      tintIndex: face.tintIndex,
      layer: layerOf(materials[face.slot], face),
      emission: element.emission,
    };
  });
}

/** However a blockstate turns a face, the game starts it at the corner where a face of its new direction starts. */
function firstCorner(corners: readonly Vector[], facing: Direction): number {
  const [toward] = cornersOf(facing, [-1, -1, -1], [1, 1, 1]);
  const reach = corners.map(([x, y, z]) => x * toward[0] + y * toward[1] + z * toward[2]);
  return reach.indexOf(Math.max(...reach));
}

function startingAt(first: number, corners: readonly Vector[]): readonly Vector[] {
  return first === 0 ? corners : corners.map((_, at) => corners[(first + at) % 4]);
}

const GRID = 2 ** 20;

/** Snapped to a fine grid, so that a face turned by 90° lies exactly on the block's side. */
function inBlocks(points: readonly Vector[]): number[] {
  const values: number[] = [];
  for (const point of points) for (const value of point) values.push(Math.round((value / 16) * GRID) / GRID || 0);
  return values;
}

function facingOf([first, second, third]: readonly Vector[]): Direction {
  const [ax, ay, az] = second.map((value, axis) => value - first[axis]);
  const [bx, by, bz] = third.map((value, axis) => value - first[axis]);
  return nearestDirection([ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx]);
}

function uvsOf({ direction, uv: [u1, v1, u2, v2], turns }: Face, pose: number): Vector[] {
  const corners = [
    [u1, v1],
    [u1, v2],
    [u2, v2],
    [u2, v1],
  ];
  const uvs = corners.map((_, corner) => corners[(corner + turns) % 4]);
  if (!(pose & UV_LOCK)) return uvs;
  const place = poseTransform(pose);
  const landing = turnDirection(direction, pose);
  return uvs.map((uv) => uvAt(landing, place(pointAt(direction, uv))));
}
