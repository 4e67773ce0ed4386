import type { Coordinate, Position, Targets } from '../../commands/arguments.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, type Pose } from '../../world/pose.ts';
import type { Level } from '../level.ts';
import type { Player } from '../player.ts';
import type { WorldSettings } from '../saves/world-save.ts';

/** What a command acts on, and who runs it. */
export interface Context {
  readonly level: Level;
  readonly players: ReadonlySet<Player>;
  readonly settings: WorldSettings;
  changeSettings(changes: Partial<WorldSettings>): void;
  /** Whom `@s` means. */
  readonly player: Player;
  /** What `~` and `^` count from. */
  readonly origin: Pose;
}

/** A command that parses but cannot be carried out. */
export class CommandFailure extends Error {}

export function resolveCoordinate({ value, relative }: Coordinate, origin: number): number {
  return relative ? origin + value : value;
}

export function resolvePoint({ local, coordinates }: Position, { x, y, z, yaw, pitch }: Pose): Vec3 {
  const axes = [lookVector(yaw - 90, 0), lookVector(yaw, pitch - 90), lookVector(yaw, pitch)];
  const along = (axis: number, origin: number): number =>
    local
      ? coordinates.reduce((sum, { value }, index) => sum + value * axes[index][axis], origin)
      : resolveCoordinate(coordinates[axis], origin);
  return [along(0, x), along(1, y), along(2, z)];
}

/** At least one player. */
export function resolveTargets(targets: Targets, { players, player, origin }: Context): Player[] {
  const all = [...players];
  if (targets === '@s') return [player];
  if (targets === '@a' || targets === '@e') return all;
  if (targets === '@r') return [all[Math.floor(Math.random() * all.length)]];
  const distance = ({ pose }: Player): number => Math.hypot(pose.x - origin.x, pose.y - origin.y, pose.z - origin.z);
  if (targets === '@p' || targets === '@n') return all.sort((a, b) => distance(a) - distance(b)).slice(0, 1);
  const named = all.filter(({ connection }) => connection.name === targets);
  if (named.length === 0) throw new CommandFailure(`No player is called '${targets}'`);
  return named;
}
