import type { Id } from '../../core/identifier.ts';
import type { Components, Json } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { NotRun } from '../data-cursor.ts';
import type { IdSet } from '../id-set.ts';
import type { ComponentPatch } from '../read-stack.ts';

// Both dialects are read into these forms.

type Node<Type extends string, Fields = unknown> = Readonly<{ type: Type } & Fields>;
type ById = Node<'reference', { id: Id }>;

/** Both ends are included. */
export interface Range<Bound = number> {
  readonly min?: Bound;
  readonly max?: Bound;
}

export type NumberProvider =
  | number
  | Node<'uniform', { min: NumberProvider; max: NumberProvider }>
  | Node<'binomial', { n: NumberProvider; p: NumberProvider }>
  /** Without a holder, the score is that of `this`. */
  | Node<'score', { holder?: string; objective: string; scale: number }>
  | ById
  | NotRun;

/** A test that is `incomplete` has parts that are not run here, so it can fail but never pass. */
interface Test {
  readonly incomplete?: boolean;
}

export interface BlockTest extends Test {
  readonly blocks?: IdSet;
  readonly state: readonly (readonly [property: string, values: Range<string>])[];
}

export interface ItemTest extends Test {
  readonly items?: IdSet;
  readonly count?: Range;
  readonly components?: Components;
  readonly customData?: Json;
  readonly enchantments?: readonly { readonly enchantments?: IdSet; readonly levels?: Range }[];
}

export interface LocationTest extends Test {
  readonly block?: BlockTest;
  readonly position?: Readonly<Record<'x' | 'y' | 'z', Range | undefined>>;
  readonly biomes?: IdSet;
  readonly dimension?: Id;
}

export interface EntityTest extends Test {
  readonly types?: IdSet;
  readonly location?: LocationTest;
  readonly flags?: readonly (readonly [flag: string, value: boolean])[];
  readonly equipment?: readonly (readonly [slot: string, test: ItemTest])[];
  readonly gameModes?: readonly string[];
}

export type Condition =
  | Node<'all_of' | 'any_of', { terms: readonly Condition[] }>
  | Node<'inverted', { term: Condition }>
  | Node<'survives_explosion'>
  | Node<'weather_check', { raining?: boolean; thundering?: boolean }>
  | Node<'match_block', { test: BlockTest }>
  | Node<'match_tool', { test: ItemTest }>
  | Node<'table_bonus', { enchantment: Id; chances: readonly number[] }>
  | Node<'random_chance', { chance: NumberProvider }>
  | Node<'location_check', { test: LocationTest; offset: readonly number[] }>
  | Node<'entity_properties', { test: EntityTest }>
  | Node<'entity_scores', { scores: readonly (readonly [objective: string, range: Range<NumberProvider>])[] }>
  | Node<'value_check', { value: NumberProvider; range: Range<NumberProvider>; integer: boolean }>
  | ById
  | NotRun;

export interface Conditional {
  readonly condition?: Condition;
}

export type BonusFormula =
  | Node<'ore_drops'>
  | Node<'uniform_bonus_count', { multiplier: number }>
  | Node<'binomial_with_bonus_count', { extra: number; probability: number }>;

export type Effect =
  | Node<'sequence', { modifiers: readonly Modifier[] }>
  | Node<'set_count', { count: NumberProvider; add: boolean }>
  | Node<'limit_count', { limit: Range<NumberProvider> }>
  | Node<'apply_bonus', { enchantment: Id; formula: BonusFormula }>
  | Node<'set_item', { item: Id }>
  | Node<'set_components', { patch: ComponentPatch }>
  | Node<'set_custom_data', { tag: Json }>
  | Node<'set_name', { component: Id; name?: TextComponent; isResolved: boolean }>
  | Node<'copy_state', { properties: readonly string[] }>
  | Node<'explosion_decay'>
  | ById
  | NotRun;

export type Modifier = Effect & Conditional;

export interface Modified extends Conditional {
  readonly modifier?: Modifier;
}

export type EntryContent =
  | Node<'item', { item: Id }>
  | Node<'empty'>
  | Node<'tag', { items: IdSet; expand: boolean }>
  | Node<'loot_table', { table: Id | LootTable }>
  | Node<'alternatives' | 'group' | 'sequence', { children: readonly LootEntry[] }>
  | NotRun;

export type LootEntry = EntryContent & Modified & { readonly weight: number };

export interface LootPool extends Modified {
  readonly rolls: NumberProvider;
  readonly entries: readonly LootEntry[];
}

export interface LootTable {
  readonly pools: readonly LootPool[];
  readonly modifier?: Modifier;
}
