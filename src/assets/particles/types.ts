import type { Id } from '../../core/identifier.ts';

/** The game's particles that show sprites, in families that move alike. */
const FAMILIES = {
  flame: 'flame small_flame soul_fire_flame copper_fire_flame',
  smoke: 'smoke large_smoke squid_ink ash',
  puff: 'cloud poof spit sneeze white_smoke white_ash dust_plume glow_squid_ink noxious_gas geyser_poof snowflake',
  plume: 'campfire_cosy_smoke campfire_signal_smoke geyser_base geyser_plume',
  dust: 'dust dust_color_transition falling_dust trail reverse_portal portal dragon_breath',
  spore: 'mycelium underwater crimson_spore warped_spore spore_blossom_air dolphin firefly',
  swirl: 'effect instant_effect entity_effect witch infested raid_omen trial_omen soul sculk_soul',
  spark: `end_rod firework totem_of_undying electric_spark glow scrape wax_on wax_off sculk_charge sculk_charge_pop
    trial_spawner_detection trial_spawner_detection_ominous`,
  glint: `happy_villager composter egg_crack pause_mob_growth reset_mob_growth crit enchanted_hit enchant nautilus
    ominous_spawning vault_connection vibration shriek`,
  emblem: 'heart note angry_villager damage_indicator',
  blast: 'explosion flash gust small_gust sonic_boom sweep_attack bubble_pop',
  bubble: 'bubble bubble_column_up current_down sulfur_bubbles',
  drop: `rain splash fishing lava sulfur_cube_goo dripping_water falling_water dripping_lava falling_lava landing_lava
    dripping_honey falling_honey landing_honey falling_nectar falling_spore_blossom dripping_obsidian_tear
    falling_obsidian_tear landing_obsidian_tear dripping_dripstone_lava falling_dripstone_lava
    dripping_dripstone_water falling_dripstone_water`,
  leaf: 'cherry_leaves pale_oak_leaves tinted_leaves red_poplar_leaves orange_poplar_leaves yellow_poplar_leaves',
} as const;
export type Family = keyof typeof FAMILIES;

export const SPRITE_PARTICLES: ReadonlyMap<Id, Family> = new Map(
  Object.entries(FAMILIES).flatMap(([family, names]) =>
    names.split(/\s+/).map((name) => [`minecraft:${name}`, family as Family] as const),
  ),
);

/** Which of a particle's sprites it shows at an age, if it runs through them. */
export function frameAt(age: number, lifetime: number, count: number): number {
  return Math.floor((age * (count - 1)) / lifetime);
}
