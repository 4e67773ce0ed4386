import { createStore, type Store } from '../../core/store.ts';

/** Whether Tab is held for the list of players. While the pointer is free, it moves the focus as ever. */
export function followTabKey(pointerLocked: Store<boolean>): Store<boolean> {
  const held = createStore(false);
  addEventListener('keydown', (event) => {
    if (event.code !== 'Tab' || event.altKey || event.ctrlKey || event.metaKey || !pointerLocked.get()) return;
    event.preventDefault();
    held.set(true);
  });
  addEventListener('keyup', (event) => event.code === 'Tab' && held.set(false));
  pointerLocked.subscribe(() => held.set(false));
  return held;
}
