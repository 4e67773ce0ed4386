import { VANILLA } from '../core/built-in.ts';
import type { Json } from '../core/json.ts';
import type { LayeredMap } from '../core/layered-map.ts';
import { loadFolder } from '../reload/json-folder.ts';
import { type DataContext, type Entries, parseFiles } from './folders.ts';
import { DATA_RULES } from './rules.ts';

/** The world's registries that nothing here reads, each with the first resource format whose game does. */
const UNREAD = Object.entries({
  0: `chat_type damage_type dimension worldgen/configured_carver worldgen/configured_feature worldgen/density_function
    worldgen/multi_noise_biome_source_parameter_list worldgen/noise worldgen/noise_settings worldgen/placed_feature
    worldgen/processor_list worldgen/structure worldgen/structure_set worldgen/template_pool worldgen/world_preset`,
  34: 'enchantment enchantment_provider jukebox_song',
  42: 'instrument',
  55: 'test_environment test_instance wolf_sound_variant',
  84: 'cat_sound_variant chicken_sound_variant cow_sound_variant pig_sound_variant trade_set villager_trade world_clock',
  85: 'sulfur_cube_archetype',
  89: 'worldgen/carver worldgen/feature worldgen/material_condition worldgen/material_rule',
});

/** A pack's files in those must be JSON, or the world does not open. No more of them is checked. */
export function loadUnreadRegistries(context: DataContext): Promise<Entries[]> {
  const [format] = context.shared.get(DATA_RULES).grammar.version.formats.assets;
  const folders = UNREAD.flatMap(([first, names]) => (format >= Number(first) ? names.split(/\s+/) : []));
  return Promise.all(
    folders.map((directory) =>
      loadFolder(context, {
        directory,
        extension: '.json',
        severity: 'fatal',
        async parse(files) {
          const own = files.filter(({ pack }) => pack !== VANILLA);
          const results = (await parseFiles(context, 'unread', own)).values();
          return files.map((file) => {
            const result = file.pack === VANILLA ? undefined : results.next().value;
            if (result && 'fault' in result) return result;
            const unchecked = [`the fields of ${directory} files`];
            return { value: { value: null, file, references: [], notRun: [], unchecked }, faults: result?.faults };
          });
        },
      }),
    ),
  );
}

/** The packs' own, for their names. Faults are reported with the unread registries, as the world opens. */
export function loadEnchantments(context: DataContext): Promise<LayeredMap<Json>> {
  return loadFolder(context, {
    directory: 'enchantment',
    extension: '.json',
    severity: 'error',
    async parse(files) {
      const own = files.filter(({ pack }) => pack !== VANILLA);
      const results = (await parseFiles(context, 'enchantment', own)).values();
      return files.map((file) => {
        const result = file.pack === VANILLA ? undefined : results.next().value;
        return { value: result && 'value' in result ? result.value : {} };
      });
    },
  });
}
