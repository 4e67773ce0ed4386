import type { StateId } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { BUILT_IN_BIOMES } from '../biomes.ts';
import type { TreeKind } from './trees.ts';

/** What the ground is made of in a biome, and what grows on it. */
export interface Region {
  /** An index into `BUILT_IN_BIOMES`. */
  readonly biome: number;
  readonly top: StateId;
  readonly soil: StateId;
  readonly snowy: boolean;
  /** Each of the shares is the part of the places for a plant that have one. */
  readonly treeShare: number;
  readonly trees: readonly TreeKind[];
  readonly grassShare: number;
  readonly grasses: readonly StateId[];
  readonly flowerShare: number;
  readonly flowers: readonly StateId[];
}

interface Recipe {
  readonly ground?: readonly [top: string, soil: string];
  readonly snowy?: boolean;
  readonly trees?: readonly [share: number, ...kinds: TreeKind[]];
  readonly grass?: readonly [share: number, blocks: string];
  readonly flowers?: readonly [share: number, blocks: string];
}

const GRASS = 'short_grass short_grass short_grass short_grass short_grass short_grass short_grass tall_grass';
const FERNS = 'fern fern fern short_grass short_grass large_fern';
const SAND = ['sand', 'sand'] as const;

const RECIPES = {
  plains: {
    trees: [0.025, 'oak', 'great_oak'],
    grass: [0.16, GRASS],
    flowers: [0.1, 'dandelion poppy oxeye_daisy cornflower azure_bluet'],
  },
  forest: {
    trees: [0.62, 'oak', 'oak', 'oak', 'birch', 'great_oak'],
    grass: [0.1, GRASS],
    flowers: [0.04, 'poppy lily_of_the_valley dandelion brown_mushroom rose_bush'],
  },
  flower_forest: {
    trees: [0.2, 'oak', 'birch'],
    grass: [0.06, GRASS],
    flowers: [0.36, 'allium red_tulip orange_tulip white_tulip pink_tulip cornflower lilac peony'],
  },
  birch_forest: { trees: [0.6, 'birch'], grass: [0.1, GRASS], flowers: [0.05, 'lily_of_the_valley dandelion lilac'] },
  cherry_grove: { trees: [0.3, 'cherry'], grass: [0.14, GRASS], flowers: [0.12, 'pink_tulip white_tulip allium'] },
  taiga: { trees: [0.5, 'spruce'], grass: [0.1, FERNS], flowers: [0.02, 'red_mushroom brown_mushroom pumpkin'] },
  snowy_taiga: { ground: ['grass_block[snowy=true]', 'dirt'], snowy: true, trees: [0.35, 'spruce'] },
  savanna: { trees: [0.08, 'acacia'], grass: [0.25, GRASS] },
  desert: { ground: ['sand', 'sandstone'], trees: [0.1, 'cactus'], grass: [0.008, 'dead_bush'] },
  jungle: { trees: [0.8, 'jungle', 'bush', 'bush'], grass: [0.22, FERNS], flowers: [0.02, 'blue_orchid melon'] },
  meadow: { trees: [0.05, 'spruce'], grass: [0.14, GRASS], flowers: [0.14, 'cornflower allium oxeye_daisy dandelion'] },
  snowy_slopes: { ground: ['snow_block', 'snow_block'] },
  beach: { ground: SAND },
  ocean: { ground: SAND },
} satisfies Record<string, Recipe>;

export type RegionName = keyof typeof RECIPES;

function regionOf(name: string, { ground = ['grass_block', 'dirt'], snowy, trees, grass, flowers }: Recipe): Region {
  const [treeShare, ...kinds] = trees ?? [0];
  return {
    biome: BUILT_IN_BIOMES.findIndex((biome) => biome.name === `minecraft:${name}`),
    top: stateOf(ground[0]),
    soil: stateOf(ground[1]),
    snowy: snowy ?? false,
    treeShare,
    trees: kinds,
    grassShare: grass?.[0] ?? 0,
    grasses: grass?.[1].split(' ').map(stateOf) ?? [],
    flowerShare: flowers?.[0] ?? 0,
    flowers: flowers?.[1].split(' ').map(stateOf) ?? [],
  };
}

export const REGIONS = Object.fromEntries(
  Object.entries(RECIPES).map(([name, recipe]) => [name, regionOf(name, recipe)]),
) as Readonly<Record<RegionName, Region>>;

export interface Column {
  /** The highest block of the ground. */
  readonly height: number;
  readonly region: RegionName;
}
