import { HOTBAR_SLOTS, type Hotbar } from './model.ts';

/** Wraps around at both ends. */
export function selectSlot(hotbar: Hotbar, slot: number): Hotbar {
  return { ...hotbar, selected: (slot + HOTBAR_SLOTS) % HOTBAR_SLOTS };
}

export function fillSelectedSlot({ slots, selected }: Hotbar, block: string): Hotbar {
  return { slots: slots.with(selected, block), selected };
}

/** Goes to the slot that has the block; failing that, puts it in an empty slot, or else in the selected one. */
export function pickBlock(hotbar: Hotbar, block: string): Hotbar {
  const { slots, selected } = hotbar;
  const empty = slots[selected] === undefined ? selected : slots.indexOf(undefined);
  const slot = [slots.indexOf(block), empty].find((index) => index >= 0) ?? selected;
  return fillSelectedSlot(selectSlot(hotbar, slot), block);
}
