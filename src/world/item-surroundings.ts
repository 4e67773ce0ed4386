import { TICKS_PER_DAY } from '../core/day.ts';
import type { Pose } from './pose.ts';
import { SPAWN } from './terrain/spawn.ts';

/** Clocks and compasses move in steps, so that the items are not looked at again in every frame. */
const TICKS_PER_STEP = 50;
const STEPS_PER_TURN = 64;

interface Moment {
  readonly day?: number;
  readonly dayTime: number;
  readonly camera: Pose;
  readonly dimension?: string;
}

interface ItemSurroundings extends Pick<Moment, 'dayTime' | 'dimension'> {
  readonly spawnBearing: number;
}

/** What clocks and compasses show. */
export function itemSurroundings({ day = 0, dayTime, camera, dimension }: Moment): ItemSurroundings {
  const turns = Math.atan2(camera.x - SPAWN.x, SPAWN.z - camera.z) / (2 * Math.PI) - camera.yaw / 360;
  return {
    dimension,
    dayTime: day * TICKS_PER_DAY + dayTime - (dayTime % TICKS_PER_STEP),
    spawnBearing: Math.floor((turns - Math.floor(turns)) * STEPS_PER_TURN) / STEPS_PER_TURN,
  };
}
