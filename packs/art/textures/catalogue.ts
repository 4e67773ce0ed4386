import type { Textures } from '../paint/texture.ts';
import { CARGO_TEXTURES } from './cargo.ts';
import { DOOR_TEXTURES } from './doors.ts';
import { DYED_TEXTURES } from './dyed.ts';
import { FLOWER_TEXTURES } from './flowers.ts';
import { FLUID_TEXTURES } from './fluids.ts';
import { FURNITURE_TEXTURES } from './furniture.ts';
import { GROUND_TEXTURES } from './ground.ts';
import { MASONRY_TEXTURES } from './masonry.ts';
import { PLANT_TEXTURES } from './plants.ts';
import { PRODUCE_TEXTURES } from './produce.ts';
import { ROCK_TEXTURES } from './rock.ts';
import { WOOD_TEXTURES } from './wood.ts';

export const BLOCK_TEXTURES: Textures = {
  ...CARGO_TEXTURES,
  ...DOOR_TEXTURES,
  ...DYED_TEXTURES,
  ...FLOWER_TEXTURES,
  ...FLUID_TEXTURES,
  ...FURNITURE_TEXTURES,
  ...GROUND_TEXTURES,
  ...MASONRY_TEXTURES,
  ...PLANT_TEXTURES,
  ...PRODUCE_TEXTURES,
  ...ROCK_TEXTURES,
  ...WOOD_TEXTURES,
};
