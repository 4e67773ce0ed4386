import { MAX_INT } from '../../commands/numbers.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { Pose } from '../../world/pose.ts';
import { withAdded } from '../inventory.ts';
import { stackTag } from '../nbt/stacks.ts';
import { compoundOf, numberIn } from '../nbt/tags.ts';
import type { Player } from '../player.ts';
import type { Row } from '../saves/records.ts';
import type { Summoned } from './summoned.ts';

export const DROPPED_ITEM_TICKS = 6000;
/** An item of this `Age` never vanishes. */
const AGELESS = -32_768;

export function droppedItem(stack: ItemStack, { x, y, z }: Pick<Pose, 'x' | 'y' | 'z'>, now: number): Row<'entities'> {
  return {
    type: 'minecraft:item',
    pose: { x, y, z, yaw: 0, pitch: 0 },
    nbt: compoundOf({ Item: stackTag({ ...stack, count: Math.min(stack.count, MAX_INT) }) }),
    tags: [],
    until: now + DROPPED_ITEM_TICKS,
  };
}

/** Lets the players who are near take what they can of a dropped item. False if it is then gone, or has had its time. */
export function tendDroppedItem(item: Summoned, near: readonly Player[], now: number): boolean {
  const { nbt, until = Infinity } = item.row;
  for (const player of numberIn(nbt.get('PickupDelay')) ? [] : near) {
    const stack = item.slot(0);
    if (!stack || player.record.gameMode === 'spectator') continue;
    const { slots, left } = withAdded(player.record.slots, stack);
    if (left === stack.count) continue;
    player.change({ slots });
    item.setSlot(0, left > 0 ? { ...stack, count: left } : null);
  }
  return item.row.nbt.has('Item') && (until > now || numberIn(nbt.get('Age')) === AGELESS);
}
