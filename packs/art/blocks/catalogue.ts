import { BARRIER_MODELS } from '../models/barriers.ts';
import { CUBE_MODELS } from '../models/cubes.ts';
import { FITTING_MODELS } from '../models/fittings.ts';
import type { Models } from '../models/model.ts';
import { PLANT_MODELS } from '../models/plants.ts';
import type { Block } from './block.ts';
import { BUILDING_BLOCKS } from './building.ts';
import { CARGO_BLOCKS } from './cargo.ts';
import { ENTITY_BLOCKS } from './entities.ts';
import { FIXTURE_BLOCKS, FIXTURE_MODELS } from './fixtures.ts';
import { FURNITURE_BLOCKS } from './furniture.ts';
import { GROUND_BLOCKS } from './ground.ts';
import { PLANT_BLOCKS } from './plants.ts';

export const BLOCKS: readonly Block[] = [
  ...GROUND_BLOCKS,
  ...BUILDING_BLOCKS,
  ...PLANT_BLOCKS,
  ...FURNITURE_BLOCKS,
  ...CARGO_BLOCKS,
  ...FIXTURE_BLOCKS,
  ...ENTITY_BLOCKS,
];

export const BLOCK_MODELS: Models = Object.assign(
  { ...CUBE_MODELS, ...BARRIER_MODELS, ...FITTING_MODELS, ...PLANT_MODELS, ...FIXTURE_MODELS },
  ...BLOCKS.map((block) => block.models),
);

const IRREGULAR_NAMES = new Map([
  ['hay_block', 'Hay Bale'],
  ['jack_o_lantern', "Jack o'Lantern"],
  ['lily_of_the_valley', 'Lily of the Valley'],
  ['potted_lily_of_the_valley', 'Potted Lily of the Valley'],
  ['tnt', 'TNT'],
  ['vine', 'Vines'],
]);

export function englishName(block: string): string {
  return IRREGULAR_NAMES.get(block) ?? block.replaceAll('_', ' ').replace(/\b\w/g, (letter) => letter.toUpperCase());
}
