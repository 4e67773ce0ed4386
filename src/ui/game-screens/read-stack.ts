import { itemInput } from '../../commands/items.ts';
import { Reader } from '../../commands/reader.ts';
import type { ItemStack } from '../../core/item-stack.ts';

const LARGEST_COUNT = 99;

/** An item and its count, as `/give` takes them. Throws with the cause. */
export function readStack(text: string): ItemStack {
  const reader = new Reader(text.trim());
  const stack = itemInput(reader);
  const count = reader.rest() || '1';
  if (/^[1-9]\d*$/.test(count) && Number(count) <= LARGEST_COUNT) return { ...stack, count: Number(count) };
  throw new Error(`Expected a count from 1 to ${LARGEST_COUNT} after the item, but found '${count}'`);
}
