import type { ItemStack } from '../core/item-stack.ts';
import { HOTBAR_SLOTS } from '../protocol/play-state.ts';

export interface Hotbar {
  /** Nine; undefined is an empty slot. */
  readonly slots: readonly (ItemStack | undefined)[];
  readonly selected: number;
}

export const EMPTY_HOTBAR: Hotbar = { slots: Array(HOTBAR_SLOTS).fill(undefined), selected: 0 };

/** Wraps around at both ends. */
export function selectSlot(hotbar: Hotbar, slot: number): Hotbar {
  return { ...hotbar, selected: (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS };
}
