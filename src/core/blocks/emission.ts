import { DIRECTION_NAMES } from '../direction.ts';
import type { Values } from './shapes.ts';

export type Emission = number | ((value: Values) => number);

const when =
  (property: string, level: number): Emission =>
  (value) =>
    value(property) === 'true' ? level : 0;

const TRIAL_SPAWNER: Readonly<Record<string, number>> = { inactive: 0, cooldown: 0, waiting_for_players: 4 };

const EMISSIONS: readonly (readonly [blocks: RegExp, emission: Emission])[] = [
  [/^soul_(torch|wall_torch|lantern|fire)$|^crying_obsidian$/, 10],
  [/^redstone_(wall_)?torch$/, when('lit', 7)],
  [/torch$|^end_rod$/, 14],
  [/(lantern|_froglight)$|^(glowstone|shroomlight|lava|lava_cauldron|fire|beacon|conduit|end_portal|end_gateway)$/, 15],
  [/^(campfire|redstone_lamp)$/, when('lit', 15)],
  [/^soul_campfire$/, when('lit', 10)],
  [/furnace$|^smoker$/, when('lit', 13)],
  [/redstone_ore$/, when('lit', 9)],
  [/exposed_copper_bulb$/, when('lit', 12)],
  [/weathered_copper_bulb$/, when('lit', 8)],
  [/oxidized_copper_bulb$/, when('lit', 4)],
  [/copper_bulb$/, when('lit', 15)],
  [/candle_cake$/, when('lit', 3)],
  [/candle$/, (value) => (value('lit') === 'true' ? 3 * Number(value('candles')) : 0)],
  [/^cave_vines/, when('berries', 14)],
  [/^sea_pickle$/, (value) => (value('waterlogged') === 'true' ? 3 + 3 * Number(value('pickles')) : 0)],
  [/^respawn_anchor$/, (value) => Math.max(0, 4 * Number(value('charges')) - 1)],
  [/^light$/, (value) => Number(value('level'))],
  [/^nether_portal$/, 11],
  [/^(ender_chest|enchanting_table)$/, 7],
  [/^glow_lichen$/, (value) => (DIRECTION_NAMES.some((side) => value(side) === 'true') ? 7 : 0)],
  [/^vault$/, 12],
  [/^trial_spawner$/, (value) => TRIAL_SPAWNER[value('trial_spawner_state')] ?? 8],
  [/^sculk_catalyst$/, 6],
  [/^amethyst_cluster$/, 5],
  [/^large_amethyst_bud$/, 4],
  [/^magma_block$/, 3],
  [/^(medium_amethyst_bud|firefly_bush)$/, 2],
  [/^(small_amethyst_bud|brewing_stand|brown_mushroom|dragon_egg|end_portal_frame)$|sculk_sensor$/, 1],
];

const ANY_EMITTER = new RegExp(EMISSIONS.map(([blocks]) => blocks.source).join('|'));

export function emissionOf(path: string): Emission {
  return ANY_EMITTER.test(path) ? (EMISSIONS.find(([blocks]) => blocks.test(path))?.[1] ?? 0) : 0;
}
