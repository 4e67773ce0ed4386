import type { UserStore } from '../browser/user-store.ts';
import type { Store } from '../core/store.ts';
import { type Options, parseOptions } from '../ui/options.ts';

/** Fills `options` from the store, and stores each change. Resolves to a function that takes in another tab's changes. */
export async function keepOptionsSaved(
  options: Store<Options>,
  store: UserStore,
  onWrite: (write: Promise<void>) => void,
): Promise<() => Promise<void>> {
  let stored: Options;
  async function refresh(): Promise<void> {
    stored = parseOptions(await store.options());
    options.set(stored);
  }
  await refresh();
  options.subscribe((now) => {
    const changes = Object.entries(now).filter(([name, value]) => value !== stored[name as keyof Options]);
    stored = now;
    if (changes.length > 0) onWrite(store.changeOptions(Object.fromEntries(changes)));
  });
  return refresh;
}
