import { loadGrammar } from '../commands/load-grammar.ts';
import type { Grammar } from '../commands/reader.ts';
import type { Json } from '../core/item-stack.ts';
import type { Fault } from '../core/problem.ts';
import { dialectOf } from '../core/version-rules.ts';
import type { GameVersion } from '../core/versions.ts';
import type { JsonDialect, JsonPath } from '../formats/json/parse.ts';
import type { RawFile } from '../packs/pack-files.ts';
import { unpackFile } from '../packs/unpack-file.ts';
import { mapSliced } from '../reload/json-folder.ts';
import { orFault, readJson } from '../reload/read-json.ts';
import type { LoadedJob } from '../reload/tasks.ts';
import { resourceTasks } from '../resources/tasks.ts';
import { readAdvancement } from './advancements/advancement.ts';
import { type DataCursor, type ReadFile, readDocument } from './data-cursor.ts';
import { readFunction } from './functions/function-file.ts';
import { LOOK_REGISTRIES, type LookRegistry, readEnchantment, readLook } from './look-registries.ts';
import { readCondition } from './loot/read-condition.ts';
import { readModifierFile } from './loot/read-modifier.ts';
import { readNumber } from './loot/read-number.ts';
import { readLootTable } from './loot/read-table.ts';
import { readRecipe } from './recipes/recipe.ts';
import { readStructure } from './structures/structure.ts';
import { readTagFile } from './tags/tag-file.ts';
import { readTimeline } from './worldgen/attributes.ts';
import { readDimensionType } from './worldgen/dimensions.ts';
import { readBiome, readFlatPreset } from './worldgen/worldgen.ts';

type JsonReader<Value> = (file: RawFile, dialect: JsonDialect, grammar: Grammar) => ReadFile<Value>;

function json<Value>(name: string, read: (root: DataCursor) => Value): JsonReader<Value> {
  return (file, dialect, grammar) => readDocument(readJson(file, dialect), `${name}/invalid`, grammar, read);
}

const LOOK_READERS = Object.fromEntries(
  LOOK_REGISTRIES.map((name) => [name, json('registry-entry', (root) => readLook(name, root))]),
) as Record<LookRegistry, JsonReader<Json>>;

/** By the folder that they read. */
const READERS = {
  ...LOOK_READERS,
  enchantment: json('registry-entry', readEnchantment),
  tags: json('tag', readTagFile),
  recipe: json('recipe', readRecipe),
  loot_table: json('loot-table', readLootTable),
  predicate: json('predicate', readCondition),
  item_modifier: json('item-modifier', readModifierFile),
  number_provider: json('number-provider', readNumber),
  context_int_provider: json('number-provider', readNumber),
  context_float_provider: json('number-provider', readNumber),
  slot_source: json('slot-source', (root) => root.unread('a slot source')),
  advancement: json('advancement', readAdvancement),
  dimension_type: json('registry-entry', readDimensionType),
  timeline: json('registry-entry', readTimeline),
  'worldgen/biome': json('biome', readBiome),
  'worldgen/flat_level_generator_preset': json('flat-preset', readFlatPreset),
  unread: json('registry-entry', (root) => {
    // A density function may be a number, and a list of processors a list.
    if (typeof root.value !== 'number' && !Array.isArray(root.value)) root.object();
  }),
  // A copy, so that a structure does not keep its whole batch's buffer alive.
  structure: (file: RawFile) => readStructure(unpackFile(file).slice()),
  function: (file: RawFile, _: JsonDialect, { rules }: Grammar) => readFunction(unpackFile(file), rules.macros),
};

export type Folder = keyof typeof READERS;
export type ValueIn<Name extends Folder> = ReturnType<(typeof READERS)[Name]>['value'];

const RECIPES_AND_LOOT = ['recipe', 'advancement', 'loot_table', 'predicate', 'item_modifier'];

export function readDataFile(folder: Folder, file: RawFile, grammar: Grammar): ReadFile<unknown> | { fault: Fault } {
  const dialect = dialectOf(RECIPES_AND_LOOT.includes(folder) ? 'recipe or loot' : 'other', grammar.rules);
  return orFault<ReadFile<unknown>>(() => READERS[folder](file, dialect, grammar));
}

/** All that a reload of data asks of its workers. They work in slices, since a server may run them between ticks. */
export const dataTasks = {
  ...resourceTasks,

  async readDataFiles(jobs: readonly LoadedJob<{ folder: Folder; version: GameVersion }>[]) {
    // The jobs of a batch share their parameters.
    const grammar = await loadGrammar(jobs[0].params.version);
    return mapSliced(jobs, ({ files, params }) => readDataFile(params.folder, files[0], grammar));
  },

  findJsonLines: (jobs: readonly LoadedJob<readonly JsonPath[]>[]) =>
    mapSliced(jobs, ({ files, params }) => {
      // It has parsed before, in one dialect or another.
      const first = orFault(() => readJson(files[0], 'first-value'));
      const document = 'fault' in first ? readJson(files[0], 'lenient') : first;
      return params.map((path) => document.lineOf(path));
    }),
};
