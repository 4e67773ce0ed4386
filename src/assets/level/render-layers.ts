import type { Id } from '../../core/identifier.ts';
import { rulesFor } from '../../core/version-rules.ts';

/** Each has the pipeline of its name. In the order of drawing. */
export const OPAQUE_LAYERS = ['solid', 'cutoutMipped', 'cutout'] as const;
export const BLENDED_LAYERS = ['translucent', 'tripwire'] as const;
export type TerrainLayer = (typeof OPAQUE_LAYERS | typeof BLENDED_LAYERS)[number];

export const isBlended = (layer: TerrainLayer): boolean => layer === 'translucent' || layer === 'tripwire';

/** The first match wins. A row with a third value holds only before that resource format. */
const FIXED_LAYERS: readonly (readonly [blocks: RegExp, layer: TerrainLayer, until?: number])[] = [
  [/^tripwire$/, 'tripwire'],
  [/^(glass|redstone_wire)$/, 'cutout', 75],
  [/_(leaves|bars|chain)$|^(glass_pane|grass_block|hopper|mangrove_roots|tripwire_hook)$/, 'cutoutMipped', 75],
  [
    /glass(_pane)?$|^(water|bubble_column|(frosted_)?ice|(honey|slime)_block|nether_portal|redstone_wire)$/,
    'translucent',
  ],
  [/^mangrove_log$/, 'cutout', 18],
  [/^moss_carpet$/, 'cutout', 34],
  [/^lightning_rod$/, 'cutout', 75],
  [/^(sea_lantern|jack_o_lantern|muddy_mangrove_roots)$/, 'solid'],
  [
    /_(leaves|bars|chain|door|trapdoor|bed|grate|bud|coral|fan|sapling|tulip|eyeblossom|fungus|roots|crop|plant|vines|shrub|mushroom)$/,
    'cutout',
  ],
  [
    /^potted_|dripleaf|(torch|lantern|fire|rail|spawner|sculk_sensor|flower|bush|grass|fern|azalea|dandelion|(melon|pumpkin)_stem)$/,
    'cutout',
  ],
  [
    named(`allium amethyst_cluster azure_bluet bamboo beacon beetroots blue_orchid brewing_stand cactus carrots cobweb
      cocoa comparator conduit end_rod flower_pot frogspawn glow_lichen grass_block hopper kelp ladder leaf_litter lilac
      lily_of_the_valley lily_pad mangrove_propagule nether_sprouts nether_wart oxeye_daisy pale_hanging_moss
      pale_moss_carpet peony pink_petals pointed_dripstone poppy potatoes repeater resin_clump scaffolding
      sculk_shrieker sculk_vein sea_pickle spore_blossom stonecutter sugar_cane sulfur_spike tripwire_hook turtle_egg
      vault vine wheat wildflowers wither_rose`),
    'cutout',
  ],
];

function named(names: string): RegExp {
  return new RegExp(`^(${names.split(/\s+/).join('|')})$`);
}

/** The layer of all a block's faces, by today's id. Undefined in a version where a face's texels decide. */
export function fixedLayerOf(resourceFormat: number, block: Id): TerrainLayer | undefined {
  if (rulesFor(resourceFormat).layerFromTexels) return undefined;
  const path = block.replace(/^minecraft:/, '');
  const row = FIXED_LAYERS.find(([blocks, , until = Infinity]) => resourceFormat < until && blocks.test(path));
  return row?.[1] ?? 'solid';
}

/** Whether a block's item blends. Undefined in a version where a face's texels decide. */
export function isTranslucentBlock(resourceFormat: number, block: Id): boolean | undefined {
  const layer = fixedLayerOf(resourceFormat, block);
  return layer && layer === 'translucent';
}
