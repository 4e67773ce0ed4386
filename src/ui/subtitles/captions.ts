import type { Vec3 } from '../../world/coordinates.ts';
import { lookVector, type Pose } from '../../world/pose.ts';

/** A sound that was lately heard. */
export interface Caption {
  /** A translation key. */
  readonly subtitle: string;
  readonly position: Vec3 | undefined;
  /** By `performance.now()`. */
  readonly since: number;
}

export const CAPTION_MS = 3000;
/** A sound within 60° of straight ahead has no arrow. */
const AHEAD = 0.5;

function offsetOf([x, y, z]: Vec3, ears: Pose): Vec3 {
  return [x - ears.x, y - ears.y, z - ears.z];
}

export function isInRange(position: Vec3 | undefined, range: number, ears: Pose): boolean {
  return !position || Math.hypot(...offsetOf(position, ears)) < range;
}

/** A subtitle that is still shown keeps its place in the list. */
export function withCaption(captions: readonly Caption[], added: Caption): readonly Caption[] {
  const shown = captions.filter(({ since }) => added.since - since < CAPTION_MS);
  const at = shown.findIndex(({ subtitle }) => subtitle === added.subtitle);
  return at < 0 ? [...shown, added] : shown.map((caption, index) => (index === at ? added : caption));
}

export function sideOf({ position }: Caption, ears: Pose): 'left' | 'right' | undefined {
  if (!position) return undefined;
  const offset = offsetOf(position, ears);
  const distance = Math.hypot(...offset);
  const along = (axis: Vec3): number => axis.reduce((sum, part, at) => sum + part * offset[at], 0) / distance;
  const right = along(lookVector(ears.yaw + 90, 0));
  if (along(lookVector(ears.yaw, ears.pitch)) > AHEAD || !(Math.abs(right) > 0.01)) return undefined;
  return right > 0 ? 'right' : 'left';
}
