import { BUILT_IN_BIOMES } from '../../../src/world/biomes.ts';
import { type Folder, id } from './names.ts';

export const BIOMES: Folder = Object.fromEntries(
  BUILT_IN_BIOMES.map(({ name, temperature, downfall, waterColor }) => [
    name.replace('minecraft:', ''),
    {
      temperature,
      downfall,
      has_precipitation: downfall > 0,
      effects: { water_color: `#${waterColor.toString(16).padStart(6, '0')}` },
    },
  ]),
);

/** `layers` are heights by block, from the bedrock up. */
function flat(display: string, biome: string, layers: Record<string, number>) {
  const all = Object.entries({ bedrock: 1, ...layers }).map(([block, height]) => ({ block: id(block), height }));
  return { display: id(display), settings: { biome: id(biome), layers: all } };
}

export const FLAT_PRESETS: Folder = {
  classic_flat: flat('grass_block', 'plains', { dirt: 2, grass_block: 1 }),
  desert: flat('sand', 'desert', { sandstone: 12, sand: 4 }),
  snowy_kingdom: flat('snow_block', 'snowy_taiga', { stone: 10, packed_ice: 2, snow_block: 3 }),
};
