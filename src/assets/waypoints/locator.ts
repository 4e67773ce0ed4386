import type { Id } from '../../core/identifier.ts';
import { MISSING_SPRITE } from '../atlases/atlas.ts';
import { spriteAtDistance, type WaypointStyle } from './style.ts';

export interface LocatorDot {
  /** In GUI units, to the right of the bar's centre. */
  readonly offset: number;
  readonly sprite: Id;
  /** Set when the target lies above or below the view. */
  readonly arrow?: 'up' | 'down';
  readonly distance: number;
}

const WIDEST_BEARING = 60;
const BAR_TRAVEL = 173;
const DEGREES = 180 / Math.PI;

/** Where a target shows on the locator bar, or undefined if it lies too far to one side. */
export function locate(
  eye: Readonly<Record<'x' | 'y' | 'z' | 'yaw' | 'pitch' | 'fov', number>>,
  target: Readonly<Record<'x' | 'y' | 'z', number>>,
  style: WaypointStyle | undefined,
): LocatorDot | undefined {
  const [dx, dy, dz] = [target.x - eye.x, target.y - eye.y, target.z - eye.z];
  const turn = Math.atan2(-dx, dz) * DEGREES - eye.yaw;
  const bearing = turn - 360 * Math.round(turn / 360);
  if (Math.abs(bearing) > WIDEST_BEARING) return undefined;
  const rise = Math.atan2(dy, Math.hypot(dx, dz)) * DEGREES + eye.pitch;
  const distance = Math.hypot(dx, dy, dz);
  return {
    offset: Math.floor((bearing * BAR_TRAVEL) / (2 * WIDEST_BEARING)),
    sprite: style ? spriteAtDistance(style, distance) : MISSING_SPRITE,
    arrow: Math.abs(rise) <= eye.fov / 2 ? undefined : rise > 0 ? 'up' : 'down',
    distance,
  };
}
