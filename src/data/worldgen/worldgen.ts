import { blockByName, type StateId } from '../../core/blocks/registry.ts';
import { type BiomeData, type Change, rgba } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import type { DataCursor } from '../data-cursor.ts';
import { readMember } from '../id-set.ts';
import { readAttributes, readColor } from './attributes.ts';

export interface FlatPreset {
  /** The item that stands for it in a list. */
  readonly display: Id;
  readonly biome: Id;
  /** Upward from the bottom of the world. */
  readonly layers: readonly { readonly state: StateId; readonly height: number }[];
}

const MOST_HEIGHT = 4064;

const OLD_EFFECTS = ['sky_color', 'fog_color', 'water_fog_color'] as const;

export function readBiome(field: DataCursor): BiomeData {
  const effects = field.at('effects');
  const old = OLD_EFFECTS.flatMap((name): [string, Change][] => {
    const color = effects.given(name);
    if (field.grammar.rules.environmentAttributes)
      color?.ignored(`"${name}": write the attribute "minecraft:visual/${name}"`);
    return color ? [[name, ['override', rgba(readColor(color))]]] : [];
  });
  return {
    temperature: field.at('temperature').number(),
    downfall: field.at('downfall').number(),
    hasPrecipitation: field.at('has_precipitation').boolean(),
    waterColor: readColor(effects.at('water_color')),
    grassColor: effects.given('grass_color')?.read(readColor),
    foliageColor: effects.given('foliage_color')?.read(readColor),
    dryFoliageColor: effects.given('dry_foliage_color')?.read(readColor),
    grassColorModifier: effects.given('grass_color_modifier')?.oneOf(['none', 'dark_forest', 'swamp']) ?? 'none',
    attributes: { ...Object.fromEntries(old), ...readAttributes(field.given('attributes')) },
  };
}

export function readFlatPreset(field: DataCursor): FlatPreset {
  const settings = field.at('settings');
  const layers = settings.at('layers').list((layer) => ({
    state: blockByName(readMember(layer.at('block'), 'block'))?.defaultState as StateId,
    height: layer.at('height').integer(0, MOST_HEIGHT),
  }));
  if (layers.reduce((sum, { height }) => sum + height, 0) > MOST_HEIGHT) {
    throw settings.at('layers').fault(`must not be more than ${MOST_HEIGHT} blocks high in all.`);
  }
  const biome = settings.given('biome')?.id() ?? 'minecraft:plains';
  return { display: readMember(field.at('display'), 'item'), biome, layers };
}
