import { blockByName, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { DataCursor } from '../data-cursor.ts';
import { readMember } from '../id-set.ts';

/** Colours are 0xRRGGBB. The optional ones replace the colormaps. */
export interface BiomeData {
  readonly temperature: number;
  readonly downfall: number;
  readonly hasPrecipitation: boolean;
  readonly waterColor: number;
  readonly grassColor?: number;
  readonly foliageColor?: number;
  readonly dryFoliageColor?: number;
  readonly grassColorModifier: 'none' | 'dark_forest' | 'swamp';
  readonly skyColor: number;
  readonly fogColor: number;
  readonly waterFogColor?: number;
}

export interface FlatPreset {
  /** The item that stands for it in a list. */
  readonly display: Id;
  readonly biome: Id;
  /** Upward from the bottom of the world. */
  readonly layers: readonly { readonly state: StateId; readonly height: number }[];
}

const MOST_HEIGHT = 4064;

export function readBiome(field: DataCursor): BiomeData {
  const effects = field.at('effects');
  function visual(name: string): number | undefined {
    const old = effects.given(name);
    if (old) return readColor(old.old(`"${name}" is now the attribute "minecraft:visual/${name}"`));
    const attributes = field.given('attributes')?.entries() ?? [];
    const attribute = attributes.find(([key, value]) => value.id(key) === `minecraft:visual/${name}`)?.[1];
    if (attribute?.value == null) return undefined;
    if (!isJsonObject(attribute.value)) return readColor(attribute);
    attribute.notRun('an attribute with a modifier');
    return undefined;
  }
  return {
    temperature: field.at('temperature').number(),
    downfall: field.at('downfall').number(),
    hasPrecipitation: field.at('has_precipitation').boolean(),
    waterColor: readColor(effects.at('water_color')),
    grassColor: effects.given('grass_color')?.read(readColor),
    foliageColor: effects.given('foliage_color')?.read(readColor),
    dryFoliageColor: effects.given('dry_foliage_color')?.read(readColor),
    grassColorModifier: effects.given('grass_color_modifier')?.oneOf(['none', 'dark_forest', 'swamp']) ?? 'none',
    skyColor: visual('sky_color') ?? 0x78a7ff,
    fogColor: visual('fog_color') ?? 0xc0d8ff,
    waterFogColor: visual('water_fog_color'),
  };
}

function readColor(field: DataCursor): number {
  const { value } = field;
  if (typeof value === 'number') return value & 0xffffff;
  if (typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)) return Number.parseInt(value.slice(1), 16);
  if (!Array.isArray(value) || value.length !== 3)
    throw field.mismatch('"#rrggbb", an integer, or three numbers from 0 to 1');
  return field.list((part) => Math.floor(part.number() * 255) & 0xff).reduce((color, part) => (color << 8) | part);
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
