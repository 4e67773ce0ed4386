import { ADVANCEMENTS, HOUSEWARMING } from '../data/advancements.ts';
import { DIMENSION_TYPES, TIMELINES } from '../data/dimensions.ts';
import { FLOWER_TRAILS } from '../data/flower-trails.ts';
import { LOOKS } from '../data/looks.ts';
import { BLOCK_LOOT, GIFTS, ITEM_MODIFIERS, PREDICATES } from '../data/loot.ts';
import type { Folder } from '../data/names.ts';
import { RECIPES } from '../data/recipes.ts';
import { STRUCTURES } from '../data/structures.ts';
import { TAGS } from '../data/tags.ts';
import { BIOMES, FLAT_PRESETS } from '../data/worldgen.ts';
import type { ExtraFiles } from '../extras.ts';

/** What other packs refer to has the game's names. The rest is in our namespace. */
const FOLDERS: Record<string, Folder> = {
  'minecraft/tags': TAGS,
  'minecraft/recipe': RECIPES,
  'minecraft/loot_table': BLOCK_LOOT,
  'minecraft/dimension_type': DIMENSION_TYPES,
  'minecraft/timeline': TIMELINES,
  'minecraft/worldgen/biome': BIOMES,
  'minecraft/worldgen/flat_level_generator_preset': FLAT_PRESETS,
  ...LOOKS,
  'restitch/advancement': ADVANCEMENTS,
  'restitch/loot_table': GIFTS,
  'restitch/predicate': PREDICATES,
  'restitch/item_modifier': ITEM_MODIFIERS,
};

/** The built-in data pack. */
export function files(): ExtraFiles {
  return Object.fromEntries([
    ...Object.entries(FOLDERS).flatMap(([folder, contents]) =>
      Object.entries(contents).map(([name, value]) => [`data/${folder}/${name}.json`, value]),
    ),
    ...Object.entries(STRUCTURES).map(([name, bytes]) => [`data/restitch/structure/${name}.nbt`, bytes]),
    ['data/restitch/function/housewarming.mcfunction', HOUSEWARMING],
    ...Object.entries(FLOWER_TRAILS),
  ]);
}
