import { blockByName } from '../../../core/blocks/registry.ts';
import { type Id, pathOf } from '../../../core/identifier.ts';

const COLOURED = '(wool|carpet|terracotta|concrete|concrete_powder|glass|glass_pane|shulker_box|bed|candle|banner)';

/** The game keeps its lists in code, so an item's name decides here. The first that matches wins. */
const GROUPS = Object.entries({
  spawnEggs: /_spawn_egg$|spawner$/,
  op: /command_block|^(structure_|test_|jigsaw|barrier|light$|debug_stick)/,
  ingredients: /_(dye|sherd|template|banner_pattern|ingot|nugget)$|^enchanted_book$/,
  coloredBlocks: new RegExp(`^(?!.*moss)(.*_)?${COLOURED}$`),
  combat: /(sword|spear|helmet|chestplate|leggings|boots|_armor|bow|arrow)$|^(mace|trident|shield|totem_|snowball)/,
  tools:
    /(axe|shovel|hoe|bucket|boat|raft|bundle|harness|compass|map|on_a_stick)$|^(music_disc|fishing_rod|flint_and|shears|brush|clock|spyglass|lead$|name_tag|saddle|elytra|goat_horn|firework_rocket|writable_book|ender_(pearl|eye))/,
  redstone:
    /redstone($|_torch|_block|_lamp)|(piston|rail|minecart|_bulb|sensor)$|^(repeater|comparator|lever|observer|hopper|dropper|dispenser|crafter|target|tnt|tripwire|daylight|note_block|trapped_)/,
  functional:
    /(torch|lantern|_table|furnace|anvil|chest|sign|_head|_skull|campfire|shelf|frame|_pot|stand|_rod|statue)$|^(smoker|barrel|loom|stonecutter|grindstone|beacon|bell|ladder|lectern|jukebox|composter|cauldron|painting|conduit|scaffolding|lodestone|vault|respawn_)/,
  foodAndDrink:
    /(apple|bread|carrot|potato|beetroot|beef|porkchop|mutton|chicken|rabbit|cod|salmon|fish|stew|soup|berries|cookie|cake|_pie|slice|potion|_fruit|flesh|honey_bottle)$/,
  buildingBlocks:
    /(planks|stairs|slab|wall|fence|gate|door|button|plate|bricks|tiles|log|wood|hyphae|pillar|bars|chain|stone)$|^(polished|smooth|cut|chiseled|waxed)_|copper(_grate)?$|^(iron|gold|diamond|emerald|lapis|coal|netherite|quartz|copper)_block$/,
});

/** The creative tab that an item is on, as its translation key names it. */
export function groupOf(id: Id): string {
  const path = pathOf(id);
  return GROUPS.find(([, names]) => names.test(path))?.[0] ?? (blockByName(id) ? 'natural' : 'ingredients');
}
