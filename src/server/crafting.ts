import { canStack, maxStackSize, stackOf } from '../core/item-stack.ts';
import { craft } from '../data/recipes/craft.ts';
import type { ActionOf } from '../protocol/messages.ts';
import { CRAFTING_WIDTH, type Slot } from '../protocol/play-state.ts';
import type { Game } from './game.ts';
import { withCount, withOneLess } from './inventory.ts';
import type { Player } from './player.ts';

export function resultOf({ data }: Game, grid: readonly Slot[]): Slot {
  if (grid.every((cell) => cell === null)) return null;
  return (
    craft(
      data,
      grid.map((cell) => cell ?? undefined),
      CRAFTING_WIDTH,
    )?.result ?? null
  );
}

function emptyCell(game: Game, player: Player, cell: number): boolean {
  const { grid } = player.record;
  const stack = grid[cell];
  if (!stack) return false;
  player.change({ grid: grid.with(cell, null) });
  game.give(player, [stack]);
  return true;
}

export function changeGrid({ cell, slot }: ActionOf<'grid'>, game: Game, player: Player): boolean {
  if (slot === undefined) return emptyCell(game, player, cell);
  const held = player.record.slots[slot];
  const present = player.record.grid[cell];
  if (!held) return false;
  const alike = present !== null && canStack(present, held);
  if (alike && present.count >= maxStackSize(present)) return false;
  player.change({ slots: withOneLess(player.record.slots, slot) });
  if (!alike) emptyCell(game, player, cell);
  player.change({ grid: player.record.grid.with(cell, withCount(held, alike ? present.count + 1 : 1)) });
  return true;
}

export function clearGrid(game: Game, player: Player): boolean {
  for (const cell of player.record.grid.keys()) emptyCell(game, player, cell);
  return true;
}

/** Crafts once. Buckets and bottles come back empty. */
export function takeResult(game: Game, player: Player): boolean {
  const { grid } = player.record;
  const result = resultOf(game, grid);
  if (!result) return false;
  const emptied = grid.flatMap((cell) => {
    if (cell && /:(water|lava|milk)_bucket$/.test(cell.id)) return stackOf('minecraft:bucket');
    return cell?.id === 'minecraft:honey_bottle' ? stackOf('minecraft:glass_bottle') : [];
  });
  player.change({ grid: grid.map((cell) => cell && withCount(cell, cell.count - 1)) });
  game.give(player, [result, ...emptied]);
  return true;
}
