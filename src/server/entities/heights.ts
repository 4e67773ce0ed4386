import { pathOf } from '../../core/identifier.ts';
import { numberIn } from '../nbt/tags.ts';
import type { Row } from '../saves/records.ts';
import { isMob } from './fields.ts';

/** The types by the height of an adult's hitbox, to a tenth of a block. Any other has none. */
const TYPES = {
  0.3: `breeze_wind_charge cod egg ender_pearl endermite experience_bottle eye_of_ender firework_rocket
    fishing_bobber item lingering_potion llama_spit ominous_item_spawner shulker_bullet silverfish
    small_fireball snowball splash_potion tadpole wind_charge wither_skull`,
  0.4: 'axolotl salmon tropical_fish turtle',
  0.5: `area_effect_cloud arrow bee cave_spider experience_orb frog glow_item_frame item_frame leash_knot
    magma_cube painting phantom slime spectral_arrow sulfur_cube trident`,
  0.6: 'allay dolphin rabbit',
  0.7: 'armadillo cat chicken fox ocelot pufferfish',
  0.8: 'evoker_fangs glow_squid squid vex',
  0.9: 'bat guardian parrot pig spider wolf',
  1: 'copper_golem dragon_fireball falling_block fireball nautilus shulker tnt zombie_nautilus',
  1.3: 'goat panda sheep',
  1.4: 'cow hoglin mooshroom polar_bear zoglin',
  1.5: 'donkey',
  1.6: 'horse mule skeleton_horse zombie_horse',
  1.7: 'creeper strider',
  1.8: 'blaze breeze mannequin player sniffer',
  1.9: 'llama snow_golem trader_llama',
  2: `armor_stand bogged drowned elder_guardian end_crystal evoker husk illusioner parched piglin piglin_brute
    pillager skeleton stray villager vindicator wandering_trader witch zombie zombie_villager zombified_piglin`,
  2.2: 'ravager',
  2.4: 'camel camel_husk wither_skeleton',
  2.7: 'creaking iron_golem',
  2.9: 'enderman warden',
  3.5: 'wither',
  4: 'ghast happy_ghast',
  8: 'ender_dragon',
  12: 'giant',
};
const HEIGHTS: ReadonlyMap<string, number> = new Map(
  Object.entries(TYPES).flatMap(([height, paths]) => paths.split(/\s+/).map((path) => [path, Number(height)])),
);
/** Their passengers sit inside. */
const VESSELS = /(_boat|_raft|minecart)$/;
const VESSEL_FLOOR = 0.1875;

/** How far above an entity its passengers are. */
export function seatHeight({ type, nbt }: Row<'entities'>): number {
  const path = pathOf(type);
  const field = (key: string): number => numberIn(nbt.get(key)) ?? 0;
  if (VESSELS.test(path)) return VESSEL_FLOOR;
  if (path === 'interaction') return numberIn(nbt.get('height')) ?? 1;
  const isSmall = field('Small') !== 0 || field('IsBaby') !== 0 || (field('Age') < 0 && isMob(type));
  return field('Marker') === 0 ? (HEIGHTS.get(path) ?? 0) / (isSmall ? 2 : 1) : 0;
}
