import { FADING_TICKS } from '../../core/active-effects.ts';
import { addedBy } from '../../core/attributes.ts';
import { blockOf } from '../../core/blocks/registry.ts';
import { OVERWORLD } from '../../core/environment.ts';
import type { Vitals } from '../../core/hud.ts';
import type { Equipment } from '../../protocol/play-state.ts';
import { fluidAt } from '../../world/physics.ts';
import { anchorOf } from '../commands/places.ts';

import { Summoned } from '../entities/summoned.ts';
import type { Game } from '../game.ts';
import type { Player } from '../player.ts';
import { afterTick, FROZEN_TICKS, maxHealthOf, NEW_BODY, PORTAL_TICKS } from './body.ts';
import { totalOf } from './experience.ts';
import { healthOf, isLiving } from './mobs.ts';

const WATER = 1;
const MOST_ARMOR = 30;
const JUMPERS = /(horse|donkey|mule|camel|camel_husk|nautilus)$/;

export const isMortal = ({ record }: Player): boolean => ['survival', 'adventure'].includes(record.gameMode);

function armorOf(equipment: Equipment): number {
  const sum = Object.entries(equipment).reduce((points, [slot, stack]) => points + addedBy(stack, slot, 'armor'), 0);
  return Math.floor(Math.max(0, Math.min(MOST_ARMOR, sum)));
}

/** The objectives that follow a player by themselves, by criterion. */
const CRITERIA = new Map<string, (player: Player) => number>([
  ['health', ({ record: { body } }) => Math.ceil(body.health + body.absorption)],
  ['food', ({ record }) => Math.ceil(record.body.food)],
  ['air', ({ record }) => record.body.air],
  ['armor', ({ equipment }) => armorOf(equipment)],
  ['level', ({ record }) => record.experience.level],
  ['xp', ({ record }) => totalOf(record.experience)],
]);

export const isCounted = (criterion: string): boolean => CRITERIA.has(criterion);

export function countCriteria({ scoreboard, players }: Game): void {
  for (const [objective, criterion] of scoreboard.objectives.rows) {
    const count = CRITERIA.get(criterion);
    if (count) for (const player of players) scoreboard.set(player.holder, objective, count(player));
  }
}

/** One tick of a player's effects, breath and warmth. */
export function tendBody({ level: { loaded }, save }: Game, player: Player): void {
  const [feet, eyes] = [anchorOf(player.pose), anchorOf(player.pose, true)];
  const touched = player.record.gameMode === 'spectator' ? [] : [feet, eyes];
  const blocks = touched.map(([x, y, z]) => blockOf(loaded.getState(Math.floor(x), Math.floor(y), Math.floor(z))).name);
  const surroundings = { blocks, isUnderWater: fluidAt(loaded, ...eyes) === WATER, isMortal: isMortal(player) };
  const body = afterTick(player.record.body, surroundings, save.settings.gameTime);
  if (body !== player.record.body) player.change({ body });
}

/** It keeps its items and its experience. */
export function respawn(game: Game, player: Player): void {
  game.riding.move(player, game.spawn, OVERWORLD);
  player.change({ body: NEW_BODY });
}

export function vitalsOf(game: Game, player: Player): Vitals {
  const { body, experience } = player.record;
  const vehicle = game.riding.vehicleOf(player);
  const mount = vehicle instanceof Summoned && isLiving(vehicle) ? vehicle : undefined;
  return {
    health: body.health,
    maxHealth: maxHealthOf(body),
    absorption: body.absorption,
    food: Math.ceil(body.food),
    armor: armorOf(player.equipment),
    air: body.air,
    ...experience,
    frozen: body.frozen / FROZEN_TICKS,
    portal: body.portal / PORTAL_TICKS,
    burning: body.fire > 0,
    // In whole seconds until it flickers, so that a long effect is no news at most ticks.
    effects: body.effects.map((each) =>
      each.ticks > FADING_TICKS ? { ...each, ticks: Math.ceil(each.ticks / 20) * 20 } : each,
    ),
    ...(mount && { mount: { ...healthOf(mount), jumps: JUMPERS.test(mount.type) && 'saddle' in mount.equipment } }),
  };
}
