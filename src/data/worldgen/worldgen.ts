import { blockByName, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import { isJsonObject } from '../../core/json.ts';
import type { Field } from '../field.ts';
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

export function readBiome(field: Field): BiomeData {
  const effects = field.get('effects');
  function visual(name: string): number | undefined {
    const old = effects.get(name);
    if (old.present) return readColor(old.old(`"${name}" is now the attribute "minecraft:visual/${name}"`));
    const attributes = field.get('attributes').optional((each) => each.entries()) ?? [];
    const attribute = attributes.find(([key, value]) => value.id(key) === `minecraft:visual/${name}`)?.[1];
    if (!isJsonObject(attribute?.value)) return attribute?.optional(readColor);
    attribute.notRun('an attribute with a modifier');
    return undefined;
  }
  return {
    temperature: field.get('temperature').number(),
    downfall: field.get('downfall').number(),
    hasPrecipitation: field.get('has_precipitation').boolean(),
    waterColor: readColor(effects.get('water_color')),
    grassColor: effects.get('grass_color').optional(readColor),
    foliageColor: effects.get('foliage_color').optional(readColor),
    dryFoliageColor: effects.get('dry_foliage_color').optional(readColor),
    grassColorModifier: effects.get('grass_color_modifier').choice(['none', 'dark_forest', 'swamp'], 'none'),
    skyColor: visual('sky_color') ?? 0x78a7ff,
    fogColor: visual('fog_color') ?? 0xc0d8ff,
    waterFogColor: visual('water_fog_color'),
  };
}

function readColor(field: Field): number {
  const { value } = field;
  if (typeof value === 'number') return value & 0xffffff;
  if (typeof value === 'string' && /^#[\da-f]{6}$/i.test(value)) return Number.parseInt(value.slice(1), 16);
  if (!Array.isArray(value) || value.length !== 3) field.expect('"#rrggbb", an integer, or three numbers from 0 to 1');
  return field.list((part) => Math.floor(part.number() * 255) & 0xff).reduce((color, part) => (color << 8) | part);
}

export function readFlatPreset(field: Field): FlatPreset {
  const settings = field.get('settings');
  const layers = settings.get('layers').list((layer) => ({
    state: blockByName(readMember(layer.get('block'), 'block'))?.defaultState as StateId,
    height: layer.get('height').integer(undefined, 0, MOST_HEIGHT),
  }));
  if (layers.reduce((sum, { height }) => sum + height, 0) > MOST_HEIGHT) {
    settings.get('layers').fail(`must not be more than ${MOST_HEIGHT} blocks high in all.`);
  }
  const biome = settings.get('biome').optional((id) => id.id()) ?? 'minecraft:plains';
  return { display: readMember(field.get('display'), 'item'), biome, layers };
}
