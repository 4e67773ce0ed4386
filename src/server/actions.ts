import { canStack } from '../core/item-stack.ts';
import type { Action, ActionOf } from '../protocol/messages.ts';
import { HOTBAR_SLOTS } from '../protocol/play-state.ts';
import { itemOfBlock } from './block-data.ts';
import { breakBlock, reaches, useBlock } from './building.ts';
import { asChat } from './commands/text.ts';
import { changeGrid, clearGrid, takeResult } from './crafting.ts';
import type { Game } from './game.ts';
import { withCount } from './inventory.ts';
import type { Player } from './player.ts';

function swap(player: Player, from: number, to: number): void {
  const { slots } = player.record;
  player.change({ slots: slots.with(from, slots[to]).with(to, slots[from]) });
}

function pick({ block }: ActionOf<'pick'>, game: Game, player: Player): boolean {
  if (!reaches(player, block)) return false;
  const wanted = itemOfBlock(game, block);
  const { slots, selected, gameMode } = player.record;
  const found = slots.findIndex((held) => held && canStack(held, wanted));
  if (found >= 0 && found < HOTBAR_SLOTS) player.change({ selected: found });
  else if (found >= 0) swap(player, found, selected);
  else if (gameMode === 'creative') player.setSlot('mainhand', withCount(wanted, 1));
  else return false;
  return true;
}

/** Does what a player asks, other than a command. False if nothing came of it. */
export function perform(action: Exclude<Action, { kind: 'command' }>, game: Game, player: Player): boolean {
  switch (action.kind) {
    case 'break':
      return breakBlock(action, game, player);
    case 'use':
      return useBlock(action, game, player);
    case 'pick':
      return pick(action, game, player);
    case 'grid':
      return changeGrid(action, game, player);
    case 'craft':
      return takeResult(game, player);
    case 'clear_grid':
      return clearGrid(game, player);
    case 'set_slot':
      if (player.record.gameMode !== 'creative') return false;
      player.setSlot(action.slot, action.stack && withCount(action.stack, action.stack.count));
      break;
    case 'swap_slots':
      swap(player, action.from, action.to);
      break;
    case 'select':
      player.change({ selected: action.slot });
      break;
    case 'model':
      player.change({ model: action.model });
      break;
    case 'chat':
      game.broadcast({ type: 'chat', text: `<${player.name}> ${asChat(action.text)}` });
      break;
    case 'save':
  }
  return true;
}
