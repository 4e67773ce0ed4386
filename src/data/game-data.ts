import type { Grammar, HasData } from '../commands/reader.ts';
import type { BiomeData, Environment, Track } from '../core/environment.ts';
import type { Advancement } from './advancements/advancement.ts';
import type { CompileScope, DataFunction } from './functions/function.ts';
import type { LookRegistries } from './look-registries.ts';
import type { Condition, LootTable, Modifier, NumberProvider } from './loot/types.ts';
import type { Recipe } from './recipes/recipe.ts';
import type { Registry, Tags } from './registry.ts';
import type { Structure } from './structures/structure.ts';
import type { DimensionFile } from './worldgen/dimensions.ts';
import type { FlatPreset } from './worldgen/worldgen.ts';

/** Read when the world opens, and again only for another base. */
export interface Worldgen {
  readonly biomes: Registry<BiomeData>;
  readonly dimensionTypes: Registry<DimensionFile>;
  readonly timelines: Registry<readonly Track[]>;
  readonly flatPresets: Registry<FlatPreset>;
}

/** All that a stack of data packs says. Immutable: a reload makes a new one, which shares what did not change. */
export interface GameData<Command = unknown> extends Worldgen {
  /** Made of the `Worldgen`, whenever that is read. */
  readonly environment: Environment;
  readonly grammar: Grammar;
  /** Whether a thing that a command names is there. */
  readonly has: HasData;
  readonly tags: Tags;
  readonly functions: Registry<DataFunction<Command>>;
  readonly recipes: Registry<Recipe>;
  readonly lootTables: Registry<LootTable>;
  readonly predicates: Registry<Condition>;
  readonly itemModifiers: Registry<Modifier>;
  readonly numberProviders: Registry<NumberProvider>;
  readonly advancements: Registry<Advancement>;
  readonly structures: Registry<Structure>;
  readonly looks: LookRegistries;
}

/** For commands that are compiled after the reload: those of chat and of macros. */
export function scopeOf({ grammar, has }: GameData): CompileScope {
  return { grammar, has, remark() {} };
}
