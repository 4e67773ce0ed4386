import { SEA_LEVEL } from '../coordinates.ts';
import { lerp, noise, ramp } from './noise.ts';
import type { Column, RegionName } from './regions.ts';
import { valleyAt, valleyShare } from './valley.ts';

const RIVER_BED = SEA_LEVEL - 4;
const TREE_LINE = 90;
export const SNOW_LINE = 103;

function wildHeight(seed: number, x: number, z: number): number {
  const continent = noise(seed, x, z, 620, 4) + 0.3;
  const inland = ramp(0.02, 0.4, continent);
  const coast = SEA_LEVEL - 17 * ramp(0.1, -0.45, continent) + 7 * ramp(-0.1, 0.3, continent);
  const hills = noise(seed + 1, x, z, 90, 3) * (2 + 10 * inland);
  const range = ramp(0.1, 0.7, noise(seed + 2, x, z, 430)) * inland;
  const peaks = range > 0 ? range * (12 + 66 * (1 - Math.min(1, Math.abs(noise(seed + 3, x, z, 170, 4)))) ** 2) : 0;
  const height = coast + hills + peaks;
  const river = ramp(0.14 + 0.3 * range, 0.015, Math.abs(noise(seed + 4, x, z, 480, 3))) * (1 - range);
  return lerp(height, Math.min(height, RIVER_BED), river);
}

function lowland(seed: number, x: number, z: number): RegionName {
  const fray = noise(seed + 5, x, z, 9) * 0.025;
  const warmth = noise(seed + 6, x, z, 700, 2) * ramp(100, 420, Math.hypot(x, z)) + fray;
  const damp = noise(seed + 7, x, z, 260, 2) + fray;
  if (warmth < -0.55) return 'snowy_taiga';
  if (warmth < -0.3) return 'taiga';
  if (warmth > 0.35 && damp > 0.2) return 'jungle';
  if (warmth > 0.35) return warmth > 0.52 ? 'desert' : 'savanna';
  if (damp < -0.6) return 'cherry_grove';
  if (damp < -0.1) return 'plains';
  if (damp < 0.05) return 'flower_forest';
  return damp < 0.45 ? 'forest' : 'birch_forest';
}

function regionAt(seed: number, x: number, z: number, height: number, low: RegionName): RegionName {
  if (height < SEA_LEVEL - 7) return 'ocean';
  if (height <= SEA_LEVEL) return low === 'snowy_taiga' || low === 'desert' ? low : 'beach';
  if (height < TREE_LINE - 6) return low;
  const altitude = height + 5 * noise(seed + 8, x, z, 14);
  if (altitude > SNOW_LINE) return 'snowy_slopes';
  return altitude > TREE_LINE && low !== 'snowy_taiga' ? 'meadow' : low;
}

/** The lie of the land: the valley of the spawn, which gives way to the wild. */
export function columnAt(seed: number, x: number, z: number): Column {
  const share = valleyShare(x, z);
  const valley = share > 0 ? valleyAt(x, z) : undefined;
  const wild = share < 1 ? wildHeight(seed, x, z) : 0;
  const height = Math.round(lerp(wild, valley?.height ?? 0, share));
  const low = valley && share > 0.5 ? valley.region : lowland(seed, x, z);
  return { height, region: regionAt(seed, x, z, height, low) };
}
