import type { Coordinate, Position, Rotation } from '../../commands/coordinates.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { EYE_HEIGHT, lookVector, normalView, type Pose, RADIANS } from '../../world/pose.ts';

export function anchorOf({ x, y, z }: Pose, eyes = false): Vec3 {
  return [x, eyes ? y + EYE_HEIGHT : y, z];
}

function resolveCoordinate({ value, relative }: Coordinate, origin: number): number {
  return relative ? origin + value : value;
}

/** Without a position, where the command is run. */
export function resolvePoint(
  position: Position | undefined,
  { origin, fromEyes }: { readonly origin: Pose; readonly fromEyes?: boolean },
): Vec3 {
  const from = anchorOf(origin, fromEyes && position?.local);
  if (!position) return from;
  const { local, coordinates } = position;
  const { yaw, pitch } = origin;
  const axes = local ? [lookVector(yaw - 90, 0), lookVector(yaw, pitch - 90), lookVector(yaw, pitch)] : [];
  const along = (axis: number): number =>
    local
      ? coordinates.reduce((sum, { value }, index) => sum + value * axes[index][axis], from[axis])
      : resolveCoordinate(coordinates[axis], from[axis]);
  return [along(0), along(1), along(2)];
}

type View = Pick<Pose, 'yaw' | 'pitch'>;

export function resolveView({ yaw, pitch }: Rotation, origin: View): View {
  return normalView(resolveCoordinate(yaw, origin.yaw), resolveCoordinate(pitch, origin.pitch));
}

export function viewTowards(from: Vec3, to: Vec3): View {
  const [dx, dy, dz] = to.map((coordinate, axis) => coordinate - from[axis]);
  return normalView(Math.atan2(-dx, dz) / RADIANS, Math.atan2(-dy, Math.hypot(dx, dz)) / RADIANS);
}
