import type { Id } from '../core/identifier.ts';
import type { Advancement } from '../data/advancements/advancement.ts';
import { type AdvancementEvent, advance } from '../data/advancements/progress.ts';
import type { LootContext } from '../data/loot/context.ts';
import { rollLoot } from '../data/loot/roll.ts';
import type { Game } from './game.ts';
import type { Player } from './player.ts';

const VERBS = {
  task: 'has made the advancement',
  goal: 'has reached the goal',
  challenge: 'has completed the challenge',
};

export function earnedBy({ tables }: Game, { name }: Player): Readonly<Record<Id, readonly string[]>> {
  return tables.advancements.get(name) ?? {};
}

export function setCriteria(game: Game, player: Player, id: Id, criteria: readonly string[]): void {
  game.tables.advancements.set(player.name, { ...earnedBy(game, player), [id]: criteria });
}

/** Gives the notices and the loot. The reward function waits in `player.rewards` for the server to run it. */
export function reward(game: Game, player: Player, id: Id, { display, rewards }: Advancement): void {
  for (const table of rewards.loot.flatMap((name) => game.data.lootTables.get(name) ?? [])) {
    game.give(player, rollLoot(table, game.in(player.dimension).lootContext(player.pose, player)));
  }
  if (rewards.function) player.rewards.push(rewards.function);
  if (!display) return;
  const { title, frame, icon } = display;
  if (display.showToast) player.send({ type: 'advancement', id, title, frame, icon });
  if (display.announceToChat) {
    const name = { text: '[', color: frame === 'challenge' ? 'dark_purple' : 'green', extra: [title, ']'] };
    game.broadcast({ type: 'chat', text: [`${player.name} ${VERBS[frame]} `, name] });
  }
}

export function trigger(game: Game, player: Player, event: AdvancementEvent, context: LootContext): void {
  const earned = new Map(Object.entries(earnedBy(game, player)));
  for (const { id, advancement, criteria, completed } of advance(event, earned, context)) {
    setCriteria(game, player, id, criteria);
    if (completed) reward(game, player, id, advancement);
  }
}

/** Fires `inventory_changed` for each slot that differs from when this was last called. */
export function judgeInventory(game: Game, player: Player): void {
  const [before, now] = [player.judgedSlots, player.record.slots];
  if (before === now) return;
  player.judgedSlots = now;
  const slots = now.map((stack) => stack ?? undefined);
  for (const [index, changed] of slots.entries()) {
    if (now[index] === before[index]) continue;
    trigger(game, player, { trigger: 'inventory_changed', slots, changed }, game.lootContext(player.pose, player));
  }
}
