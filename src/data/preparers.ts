import { NAMED_REGISTRIES } from '../commands/reader.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { Preparer } from '../reload/listener.ts';
import type { Sources } from '../reload/table.ts';
import { type DataContext, type Entries, loadEntries, registryOf } from './folders.ts';
import { compileFunctions } from './functions/compile-functions.ts';
import type { CompileCommand } from './functions/function.ts';
import type { GameData, Worldgen } from './game-data.ts';
import { LOOK_REGISTRIES, type LookRegistries } from './look-registries.ts';
import type { NumberProvider } from './loot/types.ts';
import { checkReferences } from './references.ts';
import { countNotes, warnOfPluralFolders } from './remarks.ts';
import { DATA_RULES } from './rules.ts';
import { expandTags, loadTagFiles, tagsOf } from './tags/load-tags.ts';
import { tagKey } from './tags/tag-file.ts';
import type { dataTasks } from './tasks.ts';
import { loadEnchantments, loadUnreadRegistries } from './world-registries.ts';

export type ReloadableData<Command> = Omit<GameData<Command>, keyof Worldgen | 'environment'>;

type Reach = Parameters<typeof loadEntries>[2];

const LEFT_OUT: Reach = { severity: 'error', outcome: 'It is left out here, and the game would not open the world.' };

// These report a fatal problem and go on, so that one reload names every bad file. `loadData` then fails it.

export function dataPreparer<Command>(
  compile: CompileCommand<Command>,
): Preparer<ReloadableData<Command>, typeof dataTasks> {
  return {
    name: 'data',
    async prepare(context) {
      const { grammar, exists } = context.shared.get(DATA_RULES);
      const reach = grammar.rules.fatalData ? {} : ({ severity: 'error', outcome: 'The file is left out.' } as const);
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
        loadEntries(context, 'function', { severity: 'error', extension: '.mcfunction' }),
        loadEntries(context, 'recipe', reach),
        loadEntries(context, 'loot_table', reach),
        loadEntries(context, 'predicate', reach),
        loadEntries(context, 'item_modifier', reach),
        loadEntries(context, 'advancement', reach),
        loadNumberProviders(context, reach),
        loadEntries(context, 'slot_source', reach),
        loadEntries(context, 'structure', { severity: 'error', extension: '.nbt' }),
        loadLooks(context),
      ]);
      const listings = await Promise.all(
        NAMED_REGISTRIES.map(async (name) => [name, await context.listing(name, '.json')] as const),
      );
      const tags = await expandTags(context, tagFiles, { listings: new Map(listings) });
      const named: Sources = { ...Object.fromEntries(listings), tags, predicate, loot_table, item_modifier };
      const functions = await compileFunctions(context, texts, named, compile);
      const functionTags = await expandTags(context, tagFiles, { functions });

      const referring = { recipe, loot_table, predicate, item_modifier, advancement, number_provider };
      const targets = { ...referring, tags, function: functions };
      for (const [kind, entries] of Object.entries(referring)) await checkReferences(context, kind, entries, targets);
      await countNotes(context, [...Object.values(referring), functions, slots, structures]);
      await warnOfPluralFolders(context);
      return {
        grammar,
        has: (kind, id) =>
          exists(
            kind,
            id,
            kind.startsWith('tags/') ? tags.has(tagKey(kind.slice('tags/'.length), id)) : named[kind].has(id),
          ),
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
  const folders = await Promise.all(LOOK_REGISTRIES.map((name) => loadEntries(context, name, LEFT_OUT)));
  const enchantments = await loadEnchantments(context);
  return context.memo('looks', [...folders, enchantments], () => {
    const registries = folders.map((folder) => Object.fromEntries([...folder].map(([id, { value }]) => [id, value])));
    const checked = Object.fromEntries(LOOK_REGISTRIES.map((name, at) => [name, registries[at]]));
    return { ...checked, enchantment: Object.fromEntries(enchantments) } as LookRegistries;
  });
}

/** The snapshots of 26.3 have one folder for these, and the release has two. */
async function loadNumberProviders(context: DataContext, reach: Reach): Promise<Entries<NumberProvider>> {
  const folders = await Promise.all(
    (['number_provider', 'context_int_provider', 'context_float_provider'] as const).map((folder) =>
      loadEntries(context, folder, reach),
    ),
  );
  return context.memo('number providers', folders, () =>
    LayeredMap.of(new Map(folders.flatMap((folder) => [...folder]))),
  );
}

export const worldgenPreparer: Preparer<Worldgen, typeof dataTasks> = {
  name: 'worldgen',
  async prepare(context) {
    const [biomes, dimensionTypes, timelines, flatPresets, unread] = await Promise.all([
      loadEntries(context, 'worldgen/biome'),
      loadEntries(context, 'dimension_type', LEFT_OUT),
      loadEntries(context, 'timeline', LEFT_OUT),
      loadEntries(context, 'worldgen/flat_level_generator_preset'),
      loadUnreadRegistries(context),
    ]);
    await countNotes(context, [biomes, ...unread]);
    return {
      biomes: registryOf(biomes),
      dimensionTypes: registryOf(dimensionTypes),
      timelines: registryOf(timelines),
      flatPresets: registryOf(flatPresets),
    };
  },
};
