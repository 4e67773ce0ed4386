import { canStack } from '../core/item-stack.ts';
import type { Action, ActionOf } from '../protocol/messages.ts';
import { HOTBAR_SLOTS } from '../protocol/play-state.ts';
import { itemOfBlock } from './block-data.ts';
import { breakBlock, reaches, useBlock } from './building.ts';
import { asChat } from './chat.ts';
import type { Game } from './game.ts';
import { withCount } from './inventory.ts';
import { actOnMenu } from './menus/menus.ts';
import type { Player } from './player.ts';
import { editSign, useHeldItem } from './reading.ts';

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
    case 'use_item':
      return useHeldItem(player);
    case 'edit_sign':
      return reaches(player, action.block) && editSign(action, game, player);
    case 'pick':
      return pick(action, game, player);
    case 'use_entity':
    case 'open_menu':
    case 'close_menu':
    case 'click_slot':
    case 'list_recipes':
    case 'place_recipe':
      return actOnMenu(action, game, player);
    case 'set_slot': {
      if (player.record.gameMode !== 'creative') return false;
      const stack = action.stack && withCount(action.stack, action.stack.count);
      if (action.slot === undefined) player.change({ carried: stack ?? undefined });
      else player.change({ slots: player.record.slots.with(action.slot, stack) });
      break;
    }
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
