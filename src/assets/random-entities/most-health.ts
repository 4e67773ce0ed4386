import { type Id, pathOf } from '../../core/identifier.ts';

const USUAL = 20;
/** A horse's and a slime's differ from one to the next, and are always saved. */
const TYPES_BY_HEALTH = {
  1: 'creaking',
  3: 'cod pufferfish rabbit salmon tropical_fish',
  4: 'chicken snow_golem',
  6: 'bat parrot tadpole',
  8: 'endermite sheep silverfish wolf',
  10: 'bee cat cow dolphin fox frog ghast glow_squid goat mooshroom ocelot pig squid',
  12: 'armadillo cave_spider copper_golem',
  14: 'axolotl sniffer vex',
  15: 'nautilus skeleton_horse',
  16: 'bogged parched piglin spider',
  24: 'evoker pillager vindicator',
  26: 'witch',
  30: 'breeze guardian polar_bear shulker turtle',
  32: 'camel illusioner',
  40: 'enderman hoglin zoglin',
  50: 'piglin_brute',
  80: 'elder_guardian',
  100: 'giant iron_golem ravager',
  200: 'ender_dragon',
  300: 'wither',
  500: 'warden',
};
const HEALTH = new Map(
  Object.entries(TYPES_BY_HEALTH).flatMap(([most, types]) => types.split(' ').map((type) => [type, Number(most)])),
);

/** A save has a mob's `Health`, but seldom the `max_health` that its type gives it. */
export const mostHealthOf = (type: Id): number => HEALTH.get(pathOf(type)) ?? USUAL;
