import type { ItemStack } from '../core/item-stack.ts';
import { HOTBAR_SLOTS } from '../protocol/play-state.ts';
import type { Hotbar } from './model.ts';

/** Wraps around at both ends. */
export function selectSlot(hotbar: Hotbar, slot: number): Hotbar {
  return { ...hotbar, selected: (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS };
}

export function fillSelectedSlot({ slots, selected }: Hotbar, stack: ItemStack): Hotbar {
  return { slots: slots.with(selected, stack), selected };
}
