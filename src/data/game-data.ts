import type { Id } from '../core/identifier.ts';
import type { Advancement } from './advancements/advancement.ts';
import type { DataFunction } from './functions/function.ts';
import type { Condition, LootTable, Modifier, NumberProvider } from './loot/types.ts';
import type { Recipe } from './recipes/recipe.ts';
import type { Structure } from './structures/structure.ts';
import type { BiomeData, FlatPreset } from './worldgen/worldgen.ts';

export interface Registry<Value> {
  readonly size: number;
  get(id: Id): Value | undefined;
  has(id: Id): boolean;
  /** In the game's order. */
  keys(): readonly Id[];
}

/** A registry is named as its folder under `tags` is: 'block', 'function', 'worldgen/biome'. */
export interface Tags {
  /** With nested tags expanded, in the tag's order. */
  get(registry: string, id: Id): ReadonlySet<Id> | undefined;
  ids(registry: string): Id[];
}

/** Read when the world opens, and never again. */
export interface Worldgen {
  readonly biomes: Registry<BiomeData>;
  readonly flatPresets: Registry<FlatPreset>;
}

/** All that a stack of data packs says. Immutable: a reload makes a new one, which shares what did not change. */
export interface GameData<Command = unknown> extends Worldgen {
  readonly tags: Tags;
  readonly functions: Registry<DataFunction<Command>>;
  readonly recipes: Registry<Recipe>;
  readonly lootTables: Registry<LootTable>;
  readonly predicates: Registry<Condition>;
  readonly itemModifiers: Registry<Modifier>;
  readonly numberProviders: Registry<NumberProvider>;
  readonly advancements: Registry<Advancement>;
  readonly structures: Registry<Structure>;
}
