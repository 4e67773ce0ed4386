import type { Place, Position } from '../../formats/builds/build.ts';
import { EYE_HEIGHT, lookVector, type Pose, RADIANS } from '../../world/pose.ts';
import type { Viewpoint } from '../scenes/orbit.ts';

/** From the south-east, and above. A tower is seen more from its side. */
const YAW = 150;
const PITCH = { usual: 30, tower: 10 };
const MARGIN = 1.12;
/** In chunks. */
const MOST_VIEW_DISTANCE = 128;
/** Fog takes the last tenth of the view. */
const CLEAR_SHARE = 0.88;
/** A build too large to be seen whole is framed from no further than this, in blocks. */
const FURTHEST = 1100;
/** As shares of the box's diagonal. */
const SINKINGS = [0, 0.04, 0.08, 0.12, 0.16, 0.2];
const PIVOT_DISTANCE = 24;

function cornersOf([x, y, z]: Position): Position[] {
  return [0, x].flatMap((across) => [0, y].flatMap((up) => [0, z].map((along) => [across, up, along] as const)));
}

/** As near as shows the whole of a box that starts at 0, 0, 0. `fov` is in degrees, and `aspect` is width to height. */
export function framing(size: Position, fov: number, aspect: number): Viewpoint {
  const [yaw, pitch] = [YAW, size[1] > 2 * Math.max(size[0], size[2]) ? PITCH.tower : PITCH.usual];
  const axes = [lookVector(yaw, pitch), lookVector(yaw, pitch - 90), lookVector(yaw + 90, 0)];
  const slope = Math.tan((fov / 2) * RADIANS) / MARGIN;
  // The near corner looms larger than the far one, so a lower centre lets the camera come nearer.
  const viewpoints = SINKINGS.map((share): Viewpoint => {
    const centre = [size[0] / 2, size[1] / 2 - share * Math.hypot(size[0], size[2]), size[2] / 2] as const;
    const distances = cornersOf(size).map((corner) => {
      const [ahead, up, aside] = axes.map((axis) =>
        axis.reduce((sum, part, at) => sum + part * (corner[at] - centre[at]), 0),
      );
      return Math.max(Math.abs(up) / slope, Math.abs(aside) / (slope * aspect)) - ahead;
    });
    return { yaw, pitch, centre, distance: Math.min(FURTHEST, Math.max(...distances)) };
  });
  return viewpoints.reduce((best, each) => (each.distance < best.distance ? each : best));
}

/** In chunks: how far one must see for the fog to hide none of that box. */
export function viewDistanceFor(size: Position, { x, y, z }: Pose): number {
  const furthest = Math.max(...cornersOf(size).map((at) => Math.hypot(at[0] - x, at[1] - y, at[2] - z)));
  return Math.min(MOST_VIEW_DISTANCE, Math.ceil(furthest / CLEAR_SHARE / 16) + 1);
}

export function eyeAt({ at: [x, y, z], yaw, pitch }: Omit<Place, 'dimension'>): Pose {
  return { x, y: y + EYE_HEIGHT, z, yaw, pitch };
}

/** An orbit that starts from this very view. */
export function pivotAhead({ x, y, z, yaw, pitch }: Pose): Viewpoint {
  const [dx, dy, dz] = lookVector(yaw, pitch).map((part) => part * PIVOT_DISTANCE);
  return { yaw, pitch, centre: [x + dx, y + dy, z + dz], distance: PIVOT_DISTANCE };
}
