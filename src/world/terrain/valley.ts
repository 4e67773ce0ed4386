import { SEA_LEVEL } from '../coordinates.ts';
import { lerp, noise, ramp } from './noise.ts';
import type { Column, RegionName } from './regions.ts';

/** The highest block of the level ground that the homestead stands on. */
export const YARD = 64;

/** The valley is the same in every world, so that the homestead always fits it. */
const SEED = 11;

/** From 1 in the valley to 0 in the wild. */
export function valleyShare(x: number, z: number): number {
  return ramp(170, 90, Math.hypot(x, z + 25));
}

/** No wild tree takes root here. */
export function isClearing(x: number, z: number): boolean {
  return Math.hypot(x + 2, z - 3) < 23;
}

function valleyRegion(x: number, z: number): RegionName {
  const fray = 5 * noise(SEED + 2, x, z, 16);
  if (Math.hypot(x, z - 4) + fray < 27) return 'plains';
  if (z + fray < -40) return 'taiga';
  if (x + fray > 36) return z < 6 ? 'cherry_grove' : 'birch_forest';
  return z + fray > 20 ? 'flower_forest' : 'forest';
}

export function valleyAt(x: number, z: number): Column {
  const mound = (centreX: number, centreZ: number, radius: number): number =>
    ramp(radius, 0, Math.hypot(x - centreX, z - centreZ));
  const wildness = ramp(19, 40, Math.hypot(x + 2, z - 2));
  const rough = noise(SEED, x, z, 30, 3);
  const mountains = 54 * mound(4, -84, 50) + 46 * mound(-52, -72, 44);
  const hills = 15 * mound(-36, -26, 34) + 13 * mound(56, -30, 30) + 2.5 * rough + 2;
  const land = YARD + 3.4 * mound(3, 19, 11) + wildness * (hills + mountains * (1 + 0.22 * rough));
  const fromLake = Math.hypot((x - 21) / 17, (z + 14) / 19) + 0.12 * noise(SEED + 1, x, z, 14);
  return { height: lerp(land, SEA_LEVEL - 5, ramp(1.2, 0.45, fromLake)), region: valleyRegion(x, z) };
}
