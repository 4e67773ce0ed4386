import { blockOf, getValue, type StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ColormapName } from '../colormaps/colormap.ts';

/** Colours are 0xRRGGBB. */
export interface Tint {
  readonly source: 'fixed' | 'water' | ColormapName;
  /** The colour of a fixed tint. For the others, a stand-in for where there is no biome to ask. */
  readonly color: number;
  /** The colour outside a world. Undefined for grass, which takes its colormap's at the default climate. */
  readonly iconColor: number | undefined;
  /** Added to the height at which the biome is read. */
  readonly yOffset: 0 | -1;
}

function plain(source: Tint['source'], color: number): Tint {
  return { source, color, iconColor: color, yOffset: 0 };
}

function fixed(red: number, green: number, blue: number): Tint {
  return plain('fixed', (Math.floor(red) << 16) | (Math.floor(green) << 8) | Math.floor(blue));
}

const GRASS: Tint = { ...plain('grass', 0x7cbd6b), iconColor: undefined };
const GRASS_BELOW: Tint = { ...GRASS, yOffset: -1 };

const STEM_BY_AGE = Array.from({ length: 8 }, (_, age) => fixed(32 * age, 255 - 8 * age, 4 * age));
const WIRE_BY_POWER = Array.from({ length: 16 }, (_, power) => {
  const share = power / 15;
  return fixed(255 * (power === 0 ? 0.3 : 0.6 * share + 0.4), 255 * Math.max(0, 0.7 * share ** 2 - 0.5), 0);
});

type TintRule = Tint | ((state: StateId) => Tint);

const RULES: readonly (readonly [blocks: string, rule: TintRule, tintIndex?: number])[] = [
  ['grass_block short_grass fern potted_fern bush sugar_cane', GRASS],
  ['tall_grass large_fern', (state) => (getValue(state, 'half') === 'upper' ? GRASS_BELOW : GRASS)],
  ['pink_petals wildflowers', GRASS, 1],
  ['oak_leaves jungle_leaves acacia_leaves dark_oak_leaves mangrove_leaves vine', plain('foliage', 0x48b518)],
  ['leaf_litter', plain('dry_foliage', 0x5c3c32)],
  ['water water_cauldron', plain('water', 0x3f76e4)],
  ['spruce_leaves', plain('fixed', 0x619961)],
  ['birch_leaves', plain('fixed', 0x80a755)],
  ['lily_pad', { ...plain('fixed', 0x208030), iconColor: 0x71c35c }],
  ['attached_melon_stem attached_pumpkin_stem', plain('fixed', 0xe0c71c)],
  ['melon_stem pumpkin_stem', (state) => STEM_BY_AGE[Number(getValue(state, 'age'))]],
  ['redstone_wire', (state) => WIRE_BY_POWER[Number(getValue(state, 'power'))]],
];

const RULE_BY_BLOCK = new Map(
  RULES.flatMap(([blocks, rule, index = 0]) => blocks.split(' ').map((path) => [path, { rule, index }] as const)),
);

/** The `tintindex` at which each tinted block takes its colour. */
export const TINT_INDEXES: ReadonlyMap<Id, number> = new Map(
  [...RULE_BY_BLOCK].map(([path, { index }]) => [`minecraft:${path}`, index]),
);

/** Undefined for a face that stays untinted. */
export function tintOf(state: StateId, tintIndex: number): Tint | undefined {
  const entry = RULE_BY_BLOCK.get(blockOf(state).path);
  if (entry?.index !== tintIndex) return undefined;
  return typeof entry.rule === 'function' ? entry.rule(state) : entry.rule;
}
