import { canStack, componentIn, type ItemStack, maxStackSize } from '../item-stack.ts';
import { isJsonObject } from '../json.ts';
import type { Menu, MenuSlot } from './menus.ts';

type Slot = ItemStack | null;

export const CLICK_WAYS = ['left', 'right', 'shift', 'swap', 'clone'] as const;

export interface Click {
  readonly slot: number;
  readonly way: (typeof CLICK_WAYS)[number];
  /** For a swap: the place in the player's inventory. */
  readonly with?: number;
}

/** What a menu holds, by its slots' numbers, and what hangs on the pointer. */
export interface Contents {
  readonly slots: readonly Slot[];
  readonly carried: Slot;
}

const counted = (stack: ItemStack, count: number): Slot => (count > 0 ? { ...stack, count } : null);

/** How many of a stack a slot can hold. */
function roomIn({ isResult, worn, takes, isSingle }: MenuSlot, stack: ItemStack): number {
  if (isResult || takes?.test(stack.id) === false) return 0;
  if (!worn) return isSingle ? 1 : maxStackSize(stack);
  const equippable = componentIn(stack, 'minecraft:equippable');
  return Number(isJsonObject(equippable) && equippable.slot === worn);
}

function pressed(slot: MenuSlot, held: Slot, carried: Slot, isRight: boolean): [held: Slot, carried: Slot] {
  if (!carried) {
    if (!held) return [held, carried];
    const taken = isRight && !slot.isResult ? Math.ceil(held.count / 2) : held.count;
    return [counted(held, held.count - taken), counted(held, taken)];
  }
  const room = roomIn(slot, carried);
  if (held && !canStack(held, carried)) return carried.count <= room ? [carried, held] : [held, carried];
  if (held && slot.isResult) {
    const total = held.count + carried.count;
    return total <= maxStackSize(held) ? [null, counted(held, total)] : [held, carried];
  }
  const present = held?.count ?? 0;
  const moved = Math.min(isRight ? 1 : carried.count, room - present);
  return moved > 0 ? [counted(carried, present + moved), counted(carried, carried.count - moved)] : [held, carried];
}

/** Where a shift-click sends a stack, in the order of filling. */
function destinations({ slots, sheet }: Menu, from: number, stack: ItemStack): number[] {
  const those = (test: (slot: MenuSlot) => boolean): number[] => slots.flatMap((slot, at) => (test(slot) ? at : []));
  const carried = those(({ player = 36 }) => player < 36);
  const { player, isResult } = slots[from];
  const isBench = sheet === 'inventory' || sheet === 'crafting_table';
  if (player === undefined || player >= 36) return isBench && !isResult ? carried : carried.reverse();
  const own = those(
    (slot) => roomIn(slot, stack) > 0 && (sheet === 'inventory' ? slot.worn !== undefined : slot.player === undefined),
  );
  const choosy = own.filter((at) => slots[at].takes);
  if (choosy.length > 0) return choosy;
  return own.length > 0 ? own : carried.filter((at) => Number(slots[at].player) < 9 !== player < 9);
}

/** Tops up like stacks, then fills empty slots. A result moves whole or not at all. */
function shifted(menu: Menu, before: readonly Slot[], from: number, stack: ItemStack): readonly Slot[] {
  const slots = [...before];
  let left = stack.count;
  for (const wantsEmpty of [false, true]) {
    for (const at of destinations(menu, from, stack)) {
      const held = slots[at];
      if (wantsEmpty ? held : !held || !canStack(held, stack)) continue;
      const moved = Math.min(left, roomIn(menu.slots[at], stack) - (held?.count ?? 0));
      if (moved <= 0) continue;
      slots[at] = counted(stack, (held?.count ?? 0) + moved);
      left -= moved;
    }
  }
  const stays = left === stack.count || (left > 0 && menu.slots[from].isResult);
  return stays ? before : slots.with(from, counted(stack, left));
}

/** A slot that the click leaves alone keeps the very same stack. Only `clone` makes items. */
export function clicked(menu: Menu, contents: Contents, click: Click): Contents {
  const { slots, carried } = contents;
  const [slot, held] = [menu.slots[click.slot], slots[click.slot]];
  if (!slot) return contents;
  if (click.way === 'clone') return held && !carried ? { slots, carried: counted(held, maxStackSize(held)) } : contents;
  if (click.way === 'shift') return held ? { slots: shifted(menu, slots, click.slot, held), carried } : contents;
  if (click.way === 'swap') {
    const other = menu.slots.findIndex(({ player }) => player !== undefined && player === click.with);
    const coming = slots[other];
    if (other < 0 || (coming && coming.count > roomIn(slot, coming))) return contents;
    if (held && held.count > roomIn(menu.slots[other], held)) return contents;
    return { slots: slots.with(click.slot, coming).with(other, held), carried };
  }
  const [left, taken] = pressed(slot, held, carried, click.way === 'right');
  return { slots: slots.with(click.slot, left), carried: taken };
}
