import type { Vec3 } from './coordinates.ts';

/** Where a player's feet are, and where the player looks. */
export interface Pose {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Degrees: 0 faces south and 90 west. */
  readonly yaw: number;
  /** Degrees: 90 looks straight down. */
  readonly pitch: number;
}

/** Of a player who stands. */
export const EYE_HEIGHT = 1.62;

export const RADIANS = Math.PI / 180;

export function lookVector(yaw: number, pitch: number): Vec3 {
  const level = Math.cos(pitch * RADIANS);
  return [-Math.sin(yaw * RADIANS) * level, -Math.sin(pitch * RADIANS), Math.cos(yaw * RADIANS) * level];
}

/** The same view with its yaw from -180 up to 180, and its pitch no steeper than straight up or down. */
export function normalView(yaw: number, pitch: number): Pick<Pose, 'yaw' | 'pitch'> {
  return { yaw: yaw - 360 * Math.floor((yaw + 180) / 360), pitch: Math.max(-90, Math.min(90, pitch)) };
}
