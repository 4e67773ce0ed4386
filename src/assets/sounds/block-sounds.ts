import { blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { SoundEvents } from './events.ts';

export type BlockAction = 'step' | 'break' | 'place' | 'use';

export interface BlockSound {
  /** The block's own event, then those that stand in for it. */
  readonly events: readonly Id[];
  readonly volume: number;
  readonly pitch: number;
}

/** The first match wins. A block's own sound group is followed by the plainer ones that stand in for it. */
const GROUPS: readonly (readonly [blocks: RegExp, ...groups: string[]])[] = [
  [/^(potted_|flower_pot$|stonecutter$|(dead_.*coral))/, 'stone'],
  [/glass|ice$|^(glowstone|sea_lantern|redstone_lamp|beacon|(nether|end)_portal(_frame)?)$/, 'glass'],
  [/^moss_carpet$/, 'moss_carpet', 'grass'],
  [/moss_(block|carpet)$/, 'moss', 'grass'],
  [/wool|carpet$|cake$|^(cactus|fire|soul_fire)$/, 'wool'],
  [/^powder_snow$/, 'powder_snow', 'snow'],
  [/^snow(_block)?$/, 'snow'],
  [/^soul_sand$/, 'soul_sand', 'sand'],
  [/^soul_soil$/, 'soul_soil', 'sand'],
  [/sand$|_concrete_powder$/, 'sand'],
  [/^rooted_dirt$/, 'rooted_dirt', 'gravel'],
  [/^mud$/, 'mud', 'gravel'],
  [/(gravel|dirt)$|^(podzol|farmland|clay)$/, 'gravel'],
  [/^cherry_leaves$/, 'cherry_leaves', 'grass'],
  [/azalea_leaves$/, 'azalea_leaves', 'grass'],
  [/^(vine|glow_lichen)$/, 'vine', 'grass'],
  [/seagrass$|^kelp|coral(_fan|_wall_fan)?$/, 'wet_grass', 'grass'],
  [
    /(leaves|sapling|propagule|grass|fern|bush|shrub|tulip|flower|dandelion|eyeblossom|mushroom|fungus|roots|sprouts|azalea|petals|sponge)$|vines|dripleaf|^(grass_block|dirt_path|mycelium|hay_block|dried_kelp_block|target|tnt|sugar_cane|lily_pad|leaf_litter|wildflowers|wheat|carrots|potatoes|beetroots|allium|azure_bluet|blue_orchid|lily_of_the_valley|oxeye_daisy|poppy|wither_rose|lilac|peony|pitcher_plant|spore_blossom|pale_hanging_moss|nether_wart)$|_crop$/,
    'grass',
  ],
  [/^ladder$/, 'ladder', 'wood'],
  [/^scaffolding$/, 'scaffolding', 'wood'],
  [/^bamboo$/, 'bamboo', 'wood'],
  [/(crimson|warped)_(stem|hyphae)$/, 'stem', 'wood'],
  [/_nylium$/, 'nylium', 'stone'],
  [/_wart_block$/, 'wart_block', 'wool'],
  [/^(crimson|warped)_/, 'nether_wood', 'wood'],
  [/^(stripped_)?cherry_/, 'cherry_wood', 'wood'],
  [/^(stripped_)?bamboo_/, 'bamboo_wood', 'wood'],
  [/^(iron|copper|gold|coal|diamond|emerald|lapis|redstone)_ore$|^(ender_chest|enchanting_table)$|^raw_/, 'stone'],
  [
    /(^|_)(oak|spruce|birch|jungle|acacia|mangrove|poplar)_|(torch|bookshelf|_table|_bed|_banner|pumpkin|melon|_stem|mushroom_block|campfire)$|^(chest|trapped_chest|barrel|composter|lectern|loom|jukebox|note_block|beehive|bee_nest|jack_o_lantern|cocoa|chorus_plant|lever|daylight_detector)$/,
    'wood',
  ],
  [/lantern$/, 'lantern', 'iron', 'metal'],
  [/chain$/, 'chain', 'iron', 'metal'],
  [/anvil$|^bell$/, 'anvil', 'iron', 'metal'],
  [/deepslate_brick/, 'deepslate_bricks', 'stone'],
  [/deepslate_tile/, 'deepslate_tiles', 'stone'],
  [/polished_deepslate/, 'polished_deepslate', 'stone'],
  [/deepslate/, 'deepslate', 'stone'],
  [/copper|lightning_rod$/, 'copper', 'iron', 'metal'],
  [/^iron_/, 'iron', 'metal'],
  [/^netherite_block$/, 'netherite_block', 'iron', 'metal'],
  [/rail$|^((gold|diamond|emerald|redstone)_block|hopper)$/, 'metal'],
  [/amethyst_(cluster|bud)$/, 'amethyst_cluster', 'glass'],
  [/amethyst/, 'amethyst_block', 'stone'],
  [/tuff/, 'tuff', 'stone'],
  [/^calcite$/, 'calcite', 'stone'],
  [/^dripstone_block$/, 'dripstone_block', 'stone'],
  [/basalt$/, 'basalt', 'stone'],
  [/^netherrack$/, 'netherrack', 'stone'],
  [/nether_brick/, 'nether_bricks', 'stone'],
  [/^mud_brick/, 'mud_bricks', 'stone'],
  [/^packed_mud$/, 'packed_mud', 'gravel'],
  [/^bone_block$/, 'bone_block', 'stone'],
  [/^slime_block$/, 'slime_block', 'wool'],
  [/^honey_block$/, 'honey_block', 'wool'],
  [/^sculk/, 'sculk', 'wool'],
  [/candle$/, 'candle', 'wood'],
];

const METAL_PITCH = 1.5;
const STEP_VOLUME = 0.15;
const DIG_PITCH = 0.8;

export function blockSound(state: StateId, action: BlockAction): BlockSound {
  const { path } = blockOf(state);
  const [, ...groups] = GROUPS.find(([blocks]) => blocks.test(path)) ?? [undefined, 'stone'];
  if (action === 'use') return useSound(state, groups[0]);
  const pitch = groups[0] === 'metal' ? METAL_PITCH : 1;
  const events = groups.map((group) => `minecraft:block.${group}.${action}`);
  return action === 'step' ? { events, volume: STEP_VOLUME, pitch } : { events, volume: 1, pitch: pitch * DIG_PITCH };
}

/** `state` is what a door, gate or lever has become. */
function useSound(state: StateId, group: string): BlockSound {
  const { path } = blockOf(state);
  if (path === 'lever') {
    const pitch = getValue(state, 'powered') === 'true' ? 0.6 : 0.5;
    return { events: ['minecraft:block.lever.click'], volume: 0.3, pitch };
  }
  const kind = path.match(/(trapdoor|fence_gate)$/)?.[0] ?? 'door';
  const isMetal = group === 'iron' || group === 'copper';
  const plain = kind === 'fence_gate' ? kind : `wooden_${kind}`;
  const names = [group === 'wood' ? plain : `${group}_${kind}`, isMetal ? 'iron_door' : 'wooden_door'];
  const motion = getValue(state, 'open') === 'true' ? 'open' : 'close';
  return { events: names.map((name) => `minecraft:block.${name}.${motion}`), volume: 1, pitch: 0.95 };
}

/** Passes over events that the base has no files for, but not one that a pack has silenced. */
export function firstHeard(events: SoundEvents, ids: readonly Id[]): Id | undefined {
  return ids.find((id) => {
    const event = events.get(id);
    return event && (event.weight > 0 || !event.onlyInBase);
  });
}
