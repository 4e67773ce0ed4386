import type { BiomeData } from '../core/environment.ts';
import type { Id } from '../core/identifier.ts';
import { noise } from './terrain/noise.ts';

export interface Biome extends BiomeData {
  readonly name: Id;
}

const biome = (path: string, temperature: number, downfall: number, waterColor = 0x3f76e4): Biome => ({
  name: `minecraft:${path}`,
  temperature,
  downfall,
  hasPrecipitation: downfall > 0,
  waterColor,
});

export const BUILT_IN_BIOMES: readonly Biome[] = [
  biome('plains', 0.8, 0.4),
  biome('forest', 0.7, 0.8),
  biome('flower_forest', 0.7, 0.8),
  biome('birch_forest', 0.6, 0.6),
  biome('cherry_grove', 0.5, 0.8, 0x5db7ef),
  biome('taiga', 0.25, 0.8, 0x3d66dc),
  biome('snowy_taiga', -0.5, 0.4, 0x3d57d6),
  biome('savanna', 2, 0),
  biome('desert', 2, 0, 0x43a5e9),
  biome('jungle', 0.95, 0.9, 0x45adf2),
  biome('meadow', 0.5, 0.8, 0x2f66dc),
  biome('snowy_slopes', -0.3, 0.9),
  biome('beach', 0.8, 0.4),
  biome('ocean', 0.5, 0.5),
];

const DARK_FOREST_GREEN = 0x28340a;
const SWAMP_GREEN = 0x6a7039;
const SWAMP_PATCH = { green: 0x4c763c, seed: 2345, size: 44, below: -0.1 };

/** The second green of a swamp's grass, if the column lies in one of its patches. */
export function swampPatchAt(x: number, z: number): number | undefined {
  const { green, seed, size, below } = SWAMP_PATCH;
  return noise(seed, x, z, size) < below ? green : undefined;
}

/** A biome's colour for plants, given what the colormap has for its climate. */
export function biomeTint(of: Biome, plants: 'grass' | 'foliage' | 'dry_foliage', mapped: number): number {
  if (plants !== 'grass') return (plants === 'foliage' ? of.foliageColor : of.dryFoliageColor) ?? mapped;
  const color = of.grassColor ?? mapped;
  if (of.grassColorModifier === 'dark_forest') return ((color & 0xfefefe) + DARK_FOREST_GREEN) >> 1;
  return of.grassColorModifier === 'swamp' ? SWAMP_GREEN : color;
}
