import { OPERATOR_LEVEL } from '../commands/levels.ts';
import type { Action } from '../protocol/messages.ts';
import { blockDataOf } from './block-data.ts';
import type { Game } from './game.ts';
import { menuOf } from './menus/menus.ts';
import type { Player } from './player.ts';

// All data that a guest writes starts as an item. Slots and entities are few, so only blocks could multiply it freely.
const MOST_ITEM_BYTES = 1024;
const MOST_CONTAINER_BYTES = 4096;
export const MOST_BLOCKS_WITH_DATA = 4096;

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Why an action would store more than a player who is no operator may, if it would. */
export function pastGuestLimit(action: Action, { level, levels }: Game, player: Player): string | undefined {
  if (player.connection.permission >= OPERATOR_LEVEL) return undefined;
  if (action.kind === 'set_slot' && bytesOf(action.stack) > MOST_ITEM_BYTES) {
    return `Only operators may make an item of more than ${MOST_ITEM_BYTES} bytes`;
  }
  const isFull = levels.reduce((sum, { blockEntities }) => sum + blockEntities.rows.size, 0) >= MOST_BLOCKS_WITH_DATA;
  const menu = menuOf(player);
  if (action.kind === 'click_slot' && menu && menu.source.name !== 'inventory') {
    const [before, after] = menu.preview(action).map(bytesOf);
    const isFresh = menu.source.blocks?.some((block) => !level.blockEntities.get(block));
    if (after > before && after > MOST_CONTAINER_BYTES) {
      return `Only operators may put more than ${MOST_CONTAINER_BYTES} bytes of items in a container`;
    }
    if (after > before && isFresh && isFull) {
      return `The world has ${MOST_BLOCKS_WITH_DATA} blocks with data of their own. Only operators may fill more`;
    }
  }
  const held = player.equipment.mainhand;
  if (action.kind === 'use' && held && blockDataOf(held) && isFull) {
    return `The world has ${MOST_BLOCKS_WITH_DATA} blocks with data of their own. Only operators may place more`;
  }
  return undefined;
}
