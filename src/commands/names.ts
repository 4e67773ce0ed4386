import type { Id } from '../core/identifier.ts';

const words = (text: string): string[] => text.split(/\s+/);
const ids = (paths: readonly string[]): ReadonlySet<Id> => new Set(paths.map((path) => `minecraft:${path}`));

export const GAME_MODES = ['survival', 'creative', 'adventure', 'spectator'] as const;

export const TEAM_COLORS =
  words(`black dark_blue dark_green dark_aqua dark_red dark_purple gold gray dark_gray blue green
  aqua red light_purple yellow white`);
export const DISPLAY_SLOTS = ['list', 'sidebar', 'below_name', ...TEAM_COLORS.map((color) => `sidebar.team.${color}`)];
export const TEAM_VISIBILITIES = ['always', 'never', 'hideForOtherTeams', 'hideForOwnTeam'] as const;
export const COLLISION_RULES = ['always', 'never', 'pushOtherTeams', 'pushOwnTeam'] as const;

/** Commands of the game that need a higher permission level than a function has. */
export const ADMIN_COMMANDS = words(`ban ban-ip banlist debug deop jfr kick op pardon pardon-ip perf publish save-all
  save-off save-on setidletimeout stop tick transfer unpublish whitelist`);

export const ENTITY_TYPES = ids([
  ...words('acacia birch cherry dark_oak jungle mangrove oak pale_oak poplar spruce').flatMap((wood) => [
    `${wood}_boat`,
    `${wood}_chest_boat`,
  ]),
  ...words(`allay area_effect_cloud armadillo armor_stand arrow axolotl bamboo_chest_raft bamboo_raft bat bee blaze
    block_display bogged breeze breeze_wind_charge camel camel_husk cat cave_spider chest_minecart chicken cod
    command_block_minecart copper_golem cow creaking creeper cushion dolphin donkey dragon_fireball drowned egg
    elder_guardian end_crystal ender_dragon ender_pearl enderman endermite evoker evoker_fangs experience_bottle
    experience_orb eye_of_ender falling_block fireball firework_rocket fishing_bobber fox frog furnace_minecart ghast
    giant glow_item_frame glow_squid goat guardian happy_ghast hoglin hopper_minecart horse husk illusioner interaction
    iron_golem item item_display item_frame leash_knot lightning_bolt lingering_potion llama llama_spit magma_cube
    mannequin marker minecart mooshroom mule nautilus ocelot ominous_item_spawner painting panda parched parrot phantom
    pig piglin piglin_brute pillager player polar_bear pufferfish rabbit ravager salmon sheep shulker shulker_bullet
    silverfish skeleton skeleton_horse slime small_fireball sniffer snow_golem snowball spawner_minecart spectral_arrow
    spider splash_potion squid stray strider sulfur_cube tadpole text_display tnt tnt_minecart trader_llama trident
    tropical_fish turtle vex villager vindicator wandering_trader warden wind_charge witch wither wither_skeleton
    wither_skull wolf zoglin zombie zombie_horse zombie_nautilus zombie_villager zombified_piglin`),
]);
