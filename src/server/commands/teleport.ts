import type { Teleport } from '../../commands/teleport.ts';
import { WORLD_RADIUS } from '../../world/coordinates.ts';
import { normalView, type Pose, RADIANS } from '../../world/pose.ts';
import { CommandFailure, type Context, resolveCoordinate, resolvePoint, resolveTargets } from './context.ts';

function arrival({ destination, rotation, facing }: Teleport, present: Pose, context: Context): Pose {
  if (typeof destination === 'string') {
    const [host, another] = resolveTargets(destination, context);
    if (another) throw new CommandFailure(`The destination must be one player, and ${destination} is several`);
    return host.pose;
  }
  const { origin } = context;
  const [x, y, z] = resolvePoint(destination, origin);
  if (Math.max(Math.abs(x), Math.abs(y), Math.abs(z)) > WORLD_RADIUS) {
    throw new CommandFailure(`That is outside the world, which ends ${WORLD_RADIUS} blocks from its middle`);
  }
  if (rotation) {
    const view = normalView(
      resolveCoordinate(rotation.yaw, origin.yaw),
      resolveCoordinate(rotation.pitch, origin.pitch),
    );
    return { x, y, z, ...view };
  }
  if (!facing) return { ...present, x, y, z };
  const [dx, dy, dz] = resolvePoint(facing, origin).map((coordinate, axis) => coordinate - [x, y, z][axis]);
  return { x, y, z, ...normalView(Math.atan2(-dx, dz) / RADIANS, Math.atan2(-dy, Math.hypot(dx, dz)) / RADIANS) };
}

export function runTeleport(command: Teleport, context: Context): string {
  const moved = resolveTargets(command.targets, context);
  for (const player of moved) player.teleport(arrival(command, player.pose, context));
  const { x, y, z } = moved[0].pose;
  const who = moved.length === 1 ? moved[0].connection.name : `${moved.length} players`;
  return `Teleported ${who} to ${[x, y, z].map((coordinate) => Number(coordinate.toFixed(2))).join(', ')}`;
}
