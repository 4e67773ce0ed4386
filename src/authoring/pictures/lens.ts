import { vec3 } from 'gl-matrix';
import type { RgbaImage } from '../../formats/image.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, RADIANS } from '../../world/pose.ts';
import { eyeOf, type Viewpoint } from '../scenes/orbit.ts';
import type { Scene } from '../scenes/scene.ts';

/** A camera on a square picture, which reaches so many blocks from its centre to each edge. */
export interface Lens extends Viewpoint {
  readonly reach: number;
}

export type Angle = Pick<Viewpoint, 'yaw' | 'pitch'>;
/** In shares of the way from a picture's centre to its edges, with y up. */
export type Extent = readonly [left: number, bottom: number, right: number, top: number];

/** From this many radii away, parallel edges look parallel. */
const REMOTENESS = 10;
/** In blocks: the game draws no mob or block entity from much further. */
const FARTHEST = 44;
const MARGIN = 1.04;

export function cameraOf(lens: Lens): Required<Scene['camera']> {
  return { ...eyeOf(lens), fov: (2 * Math.atan(lens.reach / lens.distance)) / RADIANS };
}

function axesOf({ yaw, pitch }: Angle): [right: vec3, up: vec3, ahead: Vec3] {
  const [right, ahead] = [lookVector(yaw + 90, 0), lookVector(yaw, pitch)];
  return [[...right], vec3.cross([], right, ahead), ahead];
}

/** Fills the picture with a box. */
export function lensOnBox(from: Vec3, to: Vec3, { yaw, pitch }: Angle): Lens {
  const radius = Math.max(vec3.distance(from, to) / 2, 1 / 16);
  const distance = Math.max(2.5 * radius, Math.min(REMOTENESS * Math.max(radius, 0.5), FARTHEST));
  const [x, y, z] = vec3.lerp([], from, to, 0.5);
  const [right, up, ahead] = axesOf({ yaw, pitch });
  const reaches = Array.from({ length: 8 }, (_, corner) => {
    const offset = [x, y, z].map((middle, axis) => ((corner >> axis) & 1 ? to : from)[axis] - middle);
    const aside = Math.max(Math.abs(vec3.dot(offset, right)), Math.abs(vec3.dot(offset, up)));
    return (aside * distance) / (distance + vec3.dot(offset, ahead));
  });
  return { centre: [x, y, z], distance, yaw, pitch, reach: MARGIN * Math.max(...reaches, 1 / 16) };
}

/** Fills the picture with a part of what a lens saw. */
export function closeUp(lens: Lens, [left, bottom, right, top]: Extent): Lens {
  const [across, up] = axesOf(lens);
  const moved = vec3.scaleAndAdd([], lens.centre, across, (lens.reach * (left + right)) / 2);
  const [x, y, z] = vec3.scaleAndAdd([], moved, up, (lens.reach * (bottom + top)) / 2);
  return { ...lens, centre: [x, y, z], reach: (MARGIN * lens.reach * Math.max(right - left, top - bottom)) / 2 };
}

/** Of all that is not transparent in some pictures of one size, and a pixel more. Undefined if they are empty. */
export function extentOf(images: readonly RgbaImage[]): Extent | undefined {
  const { width, height } = images[0];
  let [left, top, right, bottom] = [width, height, -1, -1];
  for (const { pixels } of images) {
    for (let at = 0; at < pixels.length; at++) {
      if (pixels[at] >>> 24 === 0) continue;
      const [x, y] = [at % width, Math.floor(at / width)];
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
    }
  }
  if (right < 0) return undefined;
  const share = (pixel: number, side: number): number => (2 * pixel) / side - 1;
  return [share(left - 1, width), -share(bottom + 2, height), share(right + 2, width), -share(top - 1, height)];
}
