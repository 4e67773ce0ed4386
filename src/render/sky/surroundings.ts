import { blockByName } from '../../core/blocks/registry.ts';
import { clamp01, TICKS_PER_DAY } from '../../core/day.ts';
import { type BiomeData, type DimensionType, hasWeather, OVERWORLD, PLAIN_OVERWORLD } from '../../core/environment.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Frame } from '../frame.ts';
import { type Attributes, attributesOfPlace, type BiomeWeights, byTimelines, type Weather } from './attributes.ts';
import { byFormulas } from './formulas.ts';

/** What the data, the time and the weather make of the camera's place. */
export interface Surroundings extends Weather {
  readonly dimension: DimensionType;
  readonly attributes: Attributes;
  /** They are by the formulas from before 1.21.11. */
  readonly isOld: boolean;
  readonly medium: 'air' | 'water' | 'lava' | 'powder_snow';
  /** Ticks since the first dawn, in the sky's steps. */
  readonly time: number;
}

/** The sky moves in steps too small to see, so that a still view need not be drawn for every tick. */
export const SKY_STEP_TICKS = 10;
const KERNEL = [0, 1, 4, 6, 4, 1, 0];
const POWDER_SNOW = blockByName('minecraft:powder_snow')?.defaultState;

/** Along one axis: the middles of the six 4-block cells nearest a position, with their weights. */
function cellsAround(position: number): (readonly [block: number, weight: number])[] {
  const cell = Math.floor(position / 4 - 0.5);
  const slide = position / 4 - 0.5 - cell;
  return KERNEL.slice(1).map((next, at) => [4 * (cell + at - 2) + 2, (next + slide * (KERNEL[at] - next)) / 16]);
}

/** At the camera's height alone. */
function biomesAround({ world, camera }: Frame): BiomeWeights {
  const weights = new Map<BiomeData, number>();
  const rows = cellsAround(camera.z);
  for (const [x, across] of cellsAround(camera.x)) {
    for (const [z, along] of rows) {
      const biome = world.biomeAt(x, z, Math.floor(camera.y));
      if (across * along > 0) weights.set(biome, (weights.get(biome) ?? 0) + across * along);
    }
  }
  return weights;
}

export function dimensionOf({ environment, dimension = OVERWORLD }: Frame): DimensionType {
  return environment?.dimensions[dimension] ?? PLAIN_OVERWORLD;
}

export function surroundingsOf(frame: Frame, rules: VersionRules): Surroundings {
  const { camera, world, day = 0, dayTime } = frame;
  const dimension = dimensionOf(frame);
  const thunder = hasWeather(dimension) ? clamp01(frame.thunder ?? 0) : 0;
  const rain = hasWeather(dimension) ? Math.max(clamp01(frame.rain ?? 0), thunder) : 0;
  const time = day * TICKS_PER_DAY + Math.floor(dayTime / SKY_STEP_TICKS) * SKY_STEP_TICKS;
  const isOld = dimension.isOld || !rules.environmentAttributes;
  const place = attributesOfPlace(dimension, biomesAround(frame));
  const attributes = (isOld ? byFormulas : byTimelines)(place, dimension, time, { rain, thunder });
  const isSnowedIn = world.getState(Math.floor(camera.x), Math.floor(camera.y), Math.floor(camera.z)) === POWDER_SNOW;
  const medium = frame.eyeFluid ?? (isSnowedIn ? 'powder_snow' : 'air');
  return { dimension, attributes, isOld, medium, time, rain, thunder };
}
