import { canStack, type ItemStack, maxStackSize } from '../core/item-stack.ts';
import { CARRIED_SLOTS, type Slot } from '../protocol/play-state.ts';

export function withCount(stack: ItemStack, count: number): Slot {
  return count > 0 && stack.id !== 'minecraft:air' ? { ...stack, count } : null;
}

/** Tops up like stacks, then fills empty slots. `left` is how many found no room. */
export function withAdded(before: readonly Slot[], stack: ItemStack): { slots: readonly Slot[]; left: number } {
  const slots = [...before];
  let left = stack.count;
  for (const wantsEmpty of [false, true]) {
    for (const [index, held] of slots.slice(0, CARRIED_SLOTS).entries()) {
      if (wantsEmpty ? held : !held || !canStack(held, stack)) continue;
      const moved = Math.min(left, maxStackSize(stack) - (held?.count ?? 0));
      if (moved <= 0) continue;
      slots[index] = withCount(stack, (held?.count ?? 0) + moved);
      left -= moved;
    }
  }
  return { slots: left === stack.count ? before : slots, left };
}

/** Takes one item from a slot. */
export function withOneLess(slots: readonly Slot[], index: number): readonly Slot[] {
  const held = slots[index];
  return held ? slots.with(index, withCount(held, held.count - 1)) : slots;
}

/** Like stacks as one, whatever its size. */
export function merged(stacks: readonly ItemStack[]): ItemStack[] {
  const totals: ItemStack[] = [];
  for (const stack of stacks) {
    const at = totals.findIndex((total) => canStack(total, stack));
    if (at < 0) totals.push(stack);
    else totals[at] = { ...stack, count: totals[at].count + stack.count };
  }
  return totals;
}
