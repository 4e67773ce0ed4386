import { LayeredMap } from '../core/layered-map.ts';
import type { Preparer } from '../reload/listener.ts';
import { type DataContext, type Entries, loadEntries, registryOf } from './folders.ts';
import { compileFunctions } from './functions/compile-functions.ts';
import type { CompileCommand } from './functions/function.ts';
import type { GameData, Worldgen } from './game-data.ts';
import { LOOK_REGISTRIES, type LookRegistries } from './look-registries.ts';
import type { NumberProvider } from './loot/types.ts';
import { checkReferences } from './references.ts';
import { countNotRun, warnOfPluralFolders } from './remarks.ts';
import { expandTags, loadTagFiles, tagsOf } from './tags/load-tags.ts';
import type { TrustsTag } from './tags/resolve-tags.ts';
import type { dataTasks } from './tasks.ts';

export type ReloadableData<Command> = Omit<GameData<Command>, keyof Worldgen | 'environment'>;

// These report a fatal problem and go on, so that one reload names every bad file. `loadData` then fails it.

export function dataPreparer<Command>(
  compile: CompileCommand<Command>,
  trusts: TrustsTag | undefined,
): Preparer<ReloadableData<Command>, typeof dataTasks> {
  return {
    name: 'data',
    async prepare(context) {
      const [
        tagFiles,
        texts,
        recipe,
        loot_table,
        predicate,
        item_modifier,
        advancement,
        number_provider,
        slots,
        structures,
        looks,
      ] = await Promise.all([
        loadTagFiles(context),
        loadEntries(context, 'function', 'error', '.mcfunction'),
        loadEntries(context, 'recipe'),
        loadEntries(context, 'loot_table'),
        loadEntries(context, 'predicate'),
        loadEntries(context, 'item_modifier'),
        loadEntries(context, 'advancement'),
        loadNumberProviders(context),
        loadEntries(context, 'slot_source'),
        loadEntries(context, 'structure', 'error', '.nbt'),
        loadLooks(context),
      ]);
      const tags = await expandTags(context, tagFiles, { trusts });
      const functions = await compileFunctions(context, texts, { tags, predicate, loot_table, item_modifier }, compile);
      const functionTags = await expandTags(context, tagFiles, { functions });

      const referring = { recipe, loot_table, predicate, item_modifier, advancement, number_provider };
      const targets = { ...referring, tags, function: functions };
      for (const [kind, entries] of Object.entries(referring)) await checkReferences(context, kind, entries, targets);
      await countNotRun(context, [...Object.values(referring), functions, slots, structures]);
      await warnOfPluralFolders(context);
      return {
        tags: tagsOf(tags, functionTags),
        functions: registryOf(functions),
        recipes: registryOf(recipe),
        lootTables: registryOf(loot_table),
        predicates: registryOf(predicate),
        itemModifiers: registryOf(item_modifier),
        numberProviders: registryOf(number_provider),
        advancements: registryOf(advancement),
        structures: registryOf(structures),
        looks,
      };
    },
  };
}

/** The game reads these only as a world opens, and fails on a bad file. Here that file alone is left out. */
async function loadLooks(context: DataContext): Promise<LookRegistries> {
  const folders = await Promise.all(LOOK_REGISTRIES.map((name) => loadEntries(context, name, 'error')));
  return context.memo('looks', folders, () => {
    const registries = folders.map((folder) => Object.fromEntries([...folder].map(([id, { value }]) => [id, value])));
    return Object.fromEntries(LOOK_REGISTRIES.map((name, at) => [name, registries[at]])) as LookRegistries;
  });
}

/** The snapshots of 26.3 have one folder for these, and the release has two. */
async function loadNumberProviders(context: DataContext): Promise<Entries<NumberProvider>> {
  const folders = await Promise.all(
    (['number_provider', 'context_int_provider', 'context_float_provider'] as const).map((folder) =>
      loadEntries(context, folder),
    ),
  );
  return context.memo('number providers', folders, () =>
    LayeredMap.of(new Map(folders.flatMap((folder) => [...folder]))),
  );
}

export const worldgenPreparer: Preparer<Worldgen, typeof dataTasks> = {
  name: 'worldgen',
  async prepare(context) {
    const [biomes, dimensionTypes, timelines, flatPresets] = await Promise.all([
      loadEntries(context, 'worldgen/biome'),
      loadEntries(context, 'dimension_type', 'error'),
      loadEntries(context, 'timeline', 'error'),
      loadEntries(context, 'worldgen/flat_level_generator_preset'),
    ]);
    await countNotRun(context, [biomes]);
    return {
      biomes: registryOf(biomes),
      dimensionTypes: registryOf(dimensionTypes),
      timelines: registryOf(timelines),
      flatPresets: registryOf(flatPresets),
    };
  },
};
