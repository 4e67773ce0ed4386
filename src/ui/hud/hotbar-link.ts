import type { Store } from '../../core/store.ts';
import type { Action, MessageOf } from '../../protocol/messages.ts';
import { HOTBAR_SLOTS } from '../../protocol/play-state.ts';
import type { Hotbar } from '../hotbar.ts';
import type { ServerLine } from '../use-message.ts';

/** Shows the server's inventory in the hotbar, and tells the server what the screens change there. */
export function linkHotbar(hotbar: Store<Hotbar>, play: ServerLine): void {
  let told = hotbar.get();
  let unanswered = 0;
  let inventory: MessageOf<'inventory'>;

  /** Waits for every answer, or a quick turn of the wheel would be undone by the echo of its first step. */
  function follow(): void {
    if (unanswered > 0) return;
    const { slots, selected } = inventory;
    told = { slots: Array.from({ length: HOTBAR_SLOTS }, (_, slot) => slots[slot] ?? undefined), selected };
    hotbar.set(told);
  }

  function answered(): void {
    unanswered--;
    follow();
  }

  function request(action: Action): void {
    unanswered++;
    play.request(action).then(answered, answered);
  }

  play.on('inventory', (message) => {
    inventory = message;
    follow();
  });
  hotbar.subscribe((now) => {
    const before = told;
    told = now;
    if (now.selected !== before.selected) request({ kind: 'select', slot: now.selected });
    for (const [slot, stack] of now.slots.entries()) {
      if (stack !== before.slots[slot]) request({ kind: 'set_slot', slot, stack: stack ?? null });
    }
  });
}
