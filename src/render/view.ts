import { mat4 } from 'gl-matrix';
import type { Box } from '../core/blocks/shapes.ts';
import type { Vec3 } from '../world/coordinates.ts';
import { RADIANS } from '../world/pose.ts';
import type { Camera } from './frame.ts';

const NEAR = 0.05;

/** All is drawn relative to the eye, so that floats stay exact far from the origin. */
export interface View {
  readonly eye: Vec3;
  /** From the world's axes to the camera's, which looks along -z. */
  readonly rotation: mat4;
  /** The inward normals of the frustum's four sides, which meet in the eye. */
  readonly planes: readonly Vec3[];
}

export function viewOf({ x, y, z, yaw, pitch, fov }: Camera, aspect: number): View {
  const rotation = mat4.fromXRotation(mat4.create(), pitch * RADIANS);
  mat4.rotateY(rotation, rotation, (yaw + 180) * RADIANS);
  const matrix = mat4.multiply(mat4.create(), perspective(fov, aspect, 1, false), rotation);
  const plane = (row: number, sign: number): Vec3 => [
    matrix[3] + sign * matrix[row],
    matrix[7] + sign * matrix[4 + row],
    matrix[11] + sign * matrix[8 + row],
  ];
  return { eye: [x, y, z], rotation, planes: [plane(0, 1), plane(0, -1), plane(1, 1), plane(1, -1)] };
}

/** `fov` is in degrees. Reversed depth swaps the near and far planes. */
export function perspective(fov: number, aspect: number, far: number, isReversed: boolean): mat4 {
  return mat4.perspective(mat4.create(), fov * RADIANS, aspect, isReversed ? far : NEAR, isReversed ? NEAR : far);
}

/** False if no part of the box can be seen. `eye` is in the box's own coordinates. */
export function isInFrustum({ planes }: View, box: Box, eye: Vec3): boolean {
  return planes.every(
    ([x, y, z]) =>
      x * (box[x > 0 ? 3 : 0] - eye[0]) + y * (box[y > 0 ? 4 : 1] - eye[1]) + z * (box[z > 0 ? 5 : 2] - eye[2]) >= 0,
  );
}

export function relativeTo([x, y, z]: Vec3, origin: Vec3): Vec3 {
  return [x - origin[0], y - origin[1], z - origin[2]];
}
