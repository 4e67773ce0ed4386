import { type DimensionType, type Environment, OVERWORLD, PLAIN_OVERWORLD } from '../../core/environment.ts';
import { type Id, parseId } from '../../core/identifier.ts';
import { levelsOf, type WeatherKind } from '../../core/weather.ts';
import { type Biome, BUILT_IN_BIOMES } from '../../world/biomes.ts';
import type { Scene } from './scene.ts';

/** Where a scene is set. */
export interface Climate {
  readonly dimension: Id;
  readonly type: DimensionType;
  readonly biome: Biome;
}

export const USUAL_BIOMES = { overworld: 'plains', none: 'nether_wastes', end: 'the_end' };

/** Throws for what the data does not have, and for weather out of range. */
export function climateOf(scene: Scene, environment?: Environment): Climate {
  for (const name of ['rain', 'thunder'] as const) {
    const level = scene[name] ?? 0;
    if (!(level >= 0 && level <= 1)) throw new Error(`A scene's ${name} must be a number from 0 to 1`);
  }
  const dimension = parseId(scene.dimension ?? OVERWORLD) ?? '';
  const type = environment?.dimensions[dimension] ?? (dimension === OVERWORLD ? PLAIN_OVERWORLD : undefined);
  if (!type) throw new Error(`Unknown dimension '${scene.dimension}'`);
  const wanted = scene.biome ?? USUAL_BIOMES[type.skybox];
  const name = parseId(wanted) ?? '';
  const biome = environment?.biomes[name] ?? BUILT_IN_BIOMES.find((each) => each.name === name);
  if (!biome) throw new Error(`Unknown biome '${wanted}'`);
  return { dimension, type, biome: { ...biome, name } };
}

/** The user's, in place of a scene's own. */
export interface ClimateChoice extends Pick<Scene, 'biome' | 'dimension'> {
  readonly weather?: WeatherKind;
}

/** What the data no longer has, as after a change of base, is passed over. */
export function withClimate(scene: Scene, { biome, weather, dimension }: ClimateChoice, data?: Environment): Scene {
  return {
    ...scene,
    ...(weather && levelsOf(weather)),
    ...(dimension && data?.dimensions[dimension] && { dimension, biome: undefined, biomes: undefined }),
    ...(biome && data?.biomes[biome] && { biome, biomes: undefined }),
  };
}
