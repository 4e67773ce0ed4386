import { type BiomeData, type DimensionType, type Environment, PLAIN_OVERWORLD } from '../../core/environment.ts';
import type { Id } from '../../core/identifier.ts';
import type { DataCursor } from '../data-cursor.ts';
import { type IdSet, membersOf, readIdSet } from '../id-set.ts';
import type { Registry, Tags } from '../registry.ts';
import { readAttributes } from './attributes.ts';

export interface DimensionFile extends Omit<DimensionType, 'tracks'> {
  readonly timelines: IdSet;
}

interface Files {
  readonly biomes: Registry<BiomeData>;
  readonly dimensionTypes: Registry<DimensionFile>;
  readonly timelines: Registry<DimensionType['tracks']>;
}

const OLD_SKYBOXES: Readonly<Record<Id, DimensionType['skybox']>> = {
  'minecraft:the_nether': 'none',
  'minecraft:the_end': 'end',
};
/** Where older versions stopped the clock in the Nether and the End. */
const FIXED_TIMES = { overworld: 6000, end: 6000, none: 18_000 };
const OLD_CLOUD_HEIGHT = 192;
const CLOSER_WATER_FOG = 'minecraft:has_closer_water_fog';

/** What `effects` stood for before 1.21.11. */
function readOldLook(root: DataCursor): Pick<DimensionFile, 'skybox' | 'isEvenlyLit' | 'attributes' | 'fixedTime'> {
  const skybox = OLD_SKYBOXES[root.given('effects')?.id() ?? ''] ?? 'overworld';
  const { cloud_color, ...cloudless } = PLAIN_OVERWORLD.attributes;
  const height = root.given('cloud_height')?.integer() ?? (skybox === 'overworld' ? OLD_CLOUD_HEIGHT : undefined);
  return {
    skybox,
    isEvenlyLit: skybox === 'none',
    attributes:
      height === undefined ? cloudless : { ...cloudless, cloud_color, cloud_height: ['override', [height + 0.33]] },
    fixedTime: root.given('fixed_time')?.number(),
  };
}

export function readDimensionType(root: DataCursor): DimensionFile {
  const isOld = root.given('ultrawarm') !== undefined && root.given('attributes') === undefined;
  const skybox = root.given('skybox')?.oneOf(['overworld', 'end', 'none']) ?? 'overworld';
  return {
    isOld,
    skybox,
    ambientLight: root.at('ambient_light').number(),
    hasSkylight: root.at('has_skylight').boolean(),
    hasCeiling: root.at('has_ceiling').boolean(),
    isEvenlyLit: root.given('cardinal_light')?.oneOf(['default', 'nether']) === 'nether',
    fixedTime: root.given('has_fixed_time')?.boolean() ? FIXED_TIMES[skybox] : undefined,
    attributes: readAttributes(root.given('attributes')),
    timelines: root.given('timelines')?.read((field) => readIdSet(field, 'timeline')) ?? [],
    ...(isOld && readOldLook(root)),
  };
}

function recordOf<From, To>(registry: Registry<From>, convert: (value: From, id: Id) => To): Record<Id, To> {
  return Object.fromEntries(registry.keys().map((id) => [id, convert(registry.get(id) as From, id)]));
}

/** Joins the files by their tags. Before 1.21.11 a tag said which biomes have murky water. */
export function environmentOf({ biomes, dimensionTypes, timelines }: Files, tags: Tags): Environment {
  const murky = tags.get('worldgen/biome', CLOSER_WATER_FOG);
  return {
    biomes: recordOf(biomes, (biome, id): BiomeData => {
      if (!murky?.has(id)) return biome;
      return { ...biome, attributes: { water_fog_end_distance: ['multiply', [0.85]], ...biome.attributes } };
    }),
    dimensions: recordOf(dimensionTypes, ({ timelines: named, ...type }) => ({
      ...type,
      tracks: membersOf(tags, 'timeline', named).flatMap((id) => timelines.get(id) ?? []),
    })),
  };
}
