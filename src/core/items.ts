import { BLOCKS } from './blocks/registry.ts';
import type { Id } from './identifier.ts';

const words = (text: string): string[] => text.split(/\s+/);
const pairs = (firsts: string, seconds: string): string[] =>
  words(firsts).flatMap((first) => words(seconds).map((second) => `${first}_${second}`));

const METALS = 'copper iron golden diamond netherite';
const COLORS =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black';

/** Placed by another item, or by none. */
const BLOCK_WITHOUT_ITEM = new RegExp(
  '^potted_|(^|_)wall_|candle_cake$|_(crop|cauldron|vines_plant)$|(melon|pumpkin|dripleaf)_stem$|^(cave_air|void_air|' +
    'water|lava|fire|soul_fire|bubble_column|powder_snow|frosted_ice|end_gateway|end_portal|nether_portal|piston_head|' +
    'moving_piston|redstone_wire|tripwire|bamboo_sapling|beetroots|carrots|potatoes|cocoa|cave_vines|kelp_plant|' +
    'sweet_berry_bush|tall_seagrass)$',
);

const GEAR = [
  ...pairs(`wooden stone ${METALS}`, 'sword spear pickaxe axe shovel hoe'),
  ...pairs(`leather chainmail ${METALS}`, 'helmet chestplate leggings boots'),
  ...pairs(`leather ${METALS}`, 'horse_armor'),
  ...pairs(METALS, 'nautilus_armor'),
  ...pairs('oak spruce birch jungle acacia dark_oak mangrove cherry pale_oak poplar', 'boat chest_boat'),
  ...pairs('chest furnace hopper tnt command_block', 'minecart'),
  ...pairs('water lava milk powder_snow cod salmon pufferfish tropical_fish axolotl tadpole sulfur_cube', 'bucket'),
  ...pairs(COLORS, 'bundle harness'),
  ...words(`bamboo_raft bamboo_chest_raft minecart bundle saddle elytra turtle_helmet wolf_armor shield bow crossbow
    trident mace shears brush spyglass fishing_rod flint_and_steel carrot_on_a_stick warped_fungus_on_a_stick goat_horn
    potion splash_potion lingering_potion mushroom_stew rabbit_stew suspicious_stew beetroot_soup totem_of_undying
    enchanted_book writable_book knowledge_book debug_stick`),
];

const OTHERS = [
  ...words('bucket snowball egg blue_egg brown_egg ender_pearl honey_bottle armor_stand written_book'),
  ...pairs(COLORS, 'dye cushion'),
  ...pairs('copper iron gold', 'ingot nugget'),
  ...pairs('raw', 'copper iron gold'),
  ...pairs('wheat beetroot melon pumpkin torchflower', 'seeds'),
  ...words('beef porkchop mutton chicken rabbit cod salmon').flatMap((meat) => [meat, `cooked_${meat}`]),
  ...words(`coal charcoal diamond emerald lapis_lazuli quartz redstone amethyst_shard netherite_ingot netherite_scrap
    flint clay_ball brick nether_brick resin_brick glowstone_dust prismarine_shard prismarine_crystals echo_shard
    apple golden_apple enchanted_golden_apple carrot golden_carrot potato baked_potato poisonous_potato beetroot bread
    cookie pumpkin_pie melon_slice glistering_melon_slice sweet_berries glow_berries chorus_fruit popped_chorus_fruit
    dried_kelp cocoa_beans pitcher_pod sugar pufferfish tropical_fish bone bone_meal string feather leather rabbit_hide
    rabbit_foot rotten_flesh spider_eye fermented_spider_eye gunpowder slime_ball magma_cream blaze_rod blaze_powder
    breeze_rod ghast_tear ink_sac glow_ink_sac honeycomb turtle_scute armadillo_scute phantom_membrane shulker_shell
    nautilus_shell heart_of_the_sea nether_star dragon_breath stick bowl paper book map compass recovery_compass clock
    lead name_tag painting glass_bottle experience_bottle ominous_bottle trial_key ominous_trial_key arrow
    spectral_arrow tipped_arrow ender_eye end_crystal fire_charge wind_charge firework_rocket firework_star
    disc_fragment_5 item_frame glow_item_frame`),
];

/** Families that grow with every version. Their members are not listed, so any name in them passes. */
const OPEN_FAMILY = /^minecraft:(music_disc_\w+|\w+_(spawn_egg|pottery_sherd|smithing_template|banner_pattern|map))$/;

const inFull = (paths: readonly string[]): Set<Id> => new Set(paths.map((path) => `minecraft:${path}`));

/** Every item but those of the open families. */
export const ITEM_IDS: ReadonlySet<Id> = inFull([
  ...BLOCKS.map((block) => block.path).filter((path) => !BLOCK_WITHOUT_ITEM.test(path)),
  ...GEAR,
  ...OTHERS,
]);

export function isItem(id: Id): boolean {
  return ITEM_IDS.has(id) || OPEN_FAMILY.test(id);
}
