import { type Id, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { Override } from '../models/model.ts';
import { asId, canonical, componentOf, customFloat, withoutNamespace } from './components.ts';
import type { ItemContext } from './context.ts';
import type { Typed } from './definition.ts';
import { readSource } from './fields.ts';
import { CONDITIONS, RANGES, SELECTS } from './properties.ts';
import { WHITE } from './tints.ts';

// What versions before 1.21.4 had built in, said in the terms of item definitions.

type Reading = (stack: ItemStack, context: ItemContext) => number | boolean;

export const TRIM_ORDER = 'quartz iron netherite redstone copper gold emerald diamond lapis amethyst'.split(' ');
const condition =
  (type: string): Reading =>
  (stack, context) =>
    readSource(CONDITIONS, { type }, stack, context);
const range =
  (typed: Typed): Reading =>
  (stack, context) =>
    readSource(RANGES, typed, stack, context);
const charge: (...args: Parameters<Reading>) => unknown = (stack, context) =>
  readSource(SELECTS, { type: 'charge_type' }, stack, context);
const ANY = /./;
const AT_REST: Reading = () => 0;

/** Each predicate, with the items that have it. */
const PREDICATES = new Map<string, readonly [RegExp, Reading]>(
  Object.entries<readonly [RegExp, Reading]>({
    angle: [/compass$/, range({ type: 'compass', target: 'spawn' })],
    blocking: [/^shield$/, AT_REST],
    broken: [/^elytra$/, condition('broken')],
    brushing: [/^brush$/, AT_REST],
    cast: [/^fishing_rod$/, AT_REST],
    charged: [/^crossbow$/, (stack, context) => charge(stack, context) !== 'none'],
    cooldown: [ANY, AT_REST],
    custom_model_data: [ANY, (stack) => customFloat(stack, 0)],
    damage: [ANY, range({ type: 'damage', normalize: true })],
    damaged: [ANY, condition('damaged')],
    filled: [/bundle$/, range({ type: 'bundle/fullness' })],
    firework: [/^crossbow$/, (stack, context) => charge(stack, context) === 'rocket'],
    honey_level: [
      /^(beehive|bee_nest)$/,
      (stack) => canonical(componentOf(stack, 'block_state', 'honey_level')) === '5',
    ],
    lefthanded: [ANY, AT_REST],
    level: [/^light$/, (stack) => Number(canonical(componentOf(stack, 'block_state', 'level') ?? 16)) / 16],
    pull: [/^(cross)?bow$/, AT_REST],
    pulling: [/^(cross)?bow$/, AT_REST],
    throwing: [/^trident$/, AT_REST],
    time: [/^clock$/, range({ type: 'time', source: 'daytime' })],
    tooting: [/^goat_horn$/, AT_REST],
    trim_type: [
      ANY,
      (stack) => (TRIM_ORDER.indexOf(withoutNamespace(asId(componentOf(stack, 'trim', 'material')) ?? '')) + 1) / 10,
    ],
  }),
);

export const hasPredicate = (item: Id, name: string): boolean => PREDICATES.get(name)?.[0].test(pathOf(item)) ?? false;

/** The last override whose predicates all hold. One that the item does not have never holds. */
export function matchOverride(
  item: Id,
  overrides: readonly Override[],
  stack: ItemStack,
  context: ItemContext,
): Id | undefined {
  function holds([written, threshold]: Override['predicate'][number]): boolean {
    const name = withoutNamespace(written);
    const [owners, read] = PREDICATES.get(name) ?? [];
    if (!read || !owners?.test(pathOf(item))) return false;
    return Math.fround(Number(context.controls?.[name] ?? read(stack, context))) >= Math.fround(threshold);
  }
  return overrides.findLast(({ predicate }) => predicate.every(holds))?.model;
}

const constant = (value: number): Typed => ({ type: 'constant', value });

type Tints = readonly (readonly [RegExp, ...Typed[]])[];

/** These take their block's colour, whatever the index. */
const BLOCK_TINTS: Tints = [
  [/^(grass_block|grass|short_grass|fern|tall_grass|large_fern)$/, { type: 'grass', temperature: 0.5, downfall: 1 }],
  [/^((oak|jungle|acacia|dark_oak)_leaves|vine)$/, constant(0x48b518)],
  [/^spruce_leaves$/, constant(0x619961)],
  [/^birch_leaves$/, constant(0x80a755)],
  [/^mangrove_leaves$/, constant(0x92c648)],
  [/^lily_pad$/, constant(0x71c35c)],
];

const ITEM_TINTS: Tints = [
  [/^leather_/, { type: 'dye', default: 0xa06540 }],
  [/potion$|^tipped_arrow$/, { type: 'potion', default: 0x385dc6 }],
  [/^firework_star$/, constant(WHITE), { type: 'firework', default: 0x8a8a8a }],
  [/^filled_map$/, constant(WHITE), { type: 'map_color', default: 0x46402e }],
];

export function builtInTints(item: Id): { tints: Typed[]; tintsAnyIndex: boolean } {
  const [ofBlock, ofItem] = [BLOCK_TINTS, ITEM_TINTS].map((table) => table.find(([items]) => items.test(pathOf(item))));
  const [, ...tints] = ofBlock ?? ofItem ?? [];
  return { tints, tintsAnyIndex: ofBlock !== undefined };
}
