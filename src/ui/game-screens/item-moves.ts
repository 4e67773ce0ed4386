import type { Control, GameScreen } from '../../assets/gui/screens/screen.ts';
import { canStack, type ItemStack, maxStackSize } from '../../core/item-stack.ts';
import { type Click, clicked } from '../../core/menus/clicks.ts';
import { menuNamed } from '../../core/menus/menus.ts';
import type { ServerLine } from '../use-message.ts';
import type { GameScreens } from './state.ts';

export type Move = Omit<Click, 'slot'>;

/** A screen that is only previewed keeps its items by itself. */
function click(screens: GameScreens, link: ServerLine, screen: GameScreen, move: Click): void {
  if (screen.menu !== undefined) return void link.request({ kind: 'click_slot', ...move });
  const menu = menuNamed(screen.name, screen.state?.columns);
  if (!menu) return;
  const before = { slots: menu.slots.map((_, at) => screen.slots?.[at] ?? null), carried: screen.carried ?? null };
  const { slots, carried } = clicked(menu, before, move);
  screens.open.set({ ...screen, slots, carried: carried ?? undefined });
}

/** What hangs on the pointer after a press on the creative list, which hands out copies and swallows anything else. */
function takenFrom(offer: ItemStack | undefined, carried: ItemStack | undefined, { way }: Move): ItemStack | undefined {
  if (carried && !(offer && canStack(offer, carried))) return undefined;
  if (!offer) return undefined;
  const present = carried?.count ?? 0;
  const count = way === 'left' ? present + 1 : way === 'right' ? (carried ? present - 1 : 1) : Infinity;
  return count > 0 ? { ...offer, count: Math.min(count, maxStackSize(offer)) } : undefined;
}

/** Does what a press on a slot does in the game. */
export function moveItems(screens: GameScreens, link: ServerLine, { slot, isOffer, stack }: Control, move: Move): void {
  const screen = screens.open.get();
  if (!screen) return;
  if (slot !== undefined) click(screens, link, screen, { ...move, slot });
  if (!isOffer || (move.way === 'swap' && !stack)) return;
  const taken = takenFrom(stack, move.way === 'swap' ? undefined : screen.carried, move);
  if (screen.menu !== undefined) void link.request({ kind: 'set_slot', slot: move.with, stack: taken ?? null });
  else if (move.way !== 'swap') screens.open.set({ ...screen, carried: taken });
  else {
    const at = menuNamed(screen.name)?.slots.findIndex(({ player }) => player === move.with) ?? -1;
    screens.open.set({ ...screen, slots: { ...screen.slots, [at]: taken } });
  }
}
