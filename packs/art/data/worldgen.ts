import { BUILT_IN_BIOMES } from '../../../src/world/biomes.ts';
import { type Folder, id, visual } from './names.ts';

const hex = (color: number): string => `#${color.toString(16).padStart(6, '0')}`;

/** The colder the climate, the more violet its sky. */
function skyOf(temperature: number): string {
  const warmth = Math.min(1, Math.max(-1, temperature / 3));
  const [hue, saturation] = [0.62222 - 0.05 * warmth, 0.5 + 0.1 * warmth];
  const [red, green] = [1, 6 * hue - 3].map((share) => Math.floor(255 * (1 - saturation * share)));
  return hex((red << 16) | (green << 8) | 0xff);
}

function biome(temperature: number, downfall: number, effects: object = {}, attributes: object = {}) {
  return {
    temperature,
    downfall,
    has_precipitation: downfall > 0,
    effects: { water_color: '#3f76e4', ...effects },
    attributes: visual({ sky_color: skyOf(temperature), ...attributes }),
  };
}

const nether = (fog_color: string) => ({ ...biome(2, 0), attributes: visual({ fog_color }) });

/** Those that the terrain uses, and more for scenes. */
export const BIOMES: Folder = {
  ...Object.fromEntries(
    BUILT_IN_BIOMES.map(({ name, temperature, downfall, waterColor }) => [
      name.replace('minecraft:', ''),
      biome(temperature, downfall, { water_color: hex(waterColor) }),
    ]),
  ),
  snowy_plains: biome(0, 0.5),
  dark_forest: biome(0.7, 0.8, { grass_color_modifier: 'dark_forest' }),
  badlands: biome(2, 0, { grass_color: '#90804c', foliage_color: '#a0804c' }),
  warm_ocean: biome(0.5, 0.5, { water_color: '#44d4ec' }, { water_fog_color: '#042034' }),
  swamp: biome(
    0.8,
    0.9,
    { water_color: '#617b64', foliage_color: '#6a7039', grass_color_modifier: 'swamp' },
    { water_fog_color: '#242418', water_fog_end_distance: { modifier: 'multiply', argument: 0.85 } },
  ),
  nether_wastes: nether('#340808'),
  crimson_forest: nether('#340404'),
  warped_forest: nether('#1c041c'),
  soul_sand_valley: nether('#1c4844'),
  basalt_deltas: nether('#686070'),
  the_end: { ...biome(0.5, 0.5), has_precipitation: false, attributes: {} },
};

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
