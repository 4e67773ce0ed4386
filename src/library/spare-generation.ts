import { VANILLA } from '../core/built-in.ts';
import { sameItems } from '../reload/recorder.ts';
import type { Generation } from '../reload/reload.ts';
import type { ReloadRequest } from './request.ts';
import type { Stack } from './stack.ts';

interface Loaded {
  readonly generation: Generation;
  readonly stack: Pick<Stack, 'selection'>;
}

export const SPARE_KEPT_MS = 5 * 60_000;

/**
 * Authors switch a pack off and on to compare. So what the selection before this one gave is kept for a while, and a
 * return to it builds on that. Any generation gives the same result; the right one only saves the most.
 */
export class SpareGeneration {
  #spare: Loaded | undefined;
  #expiry: ReturnType<typeof setTimeout> | undefined;

  /** A third selection frees the spare first, so that three are not held at once. */
  toBuildOn({ cold }: ReloadRequest, selection: readonly string[], loaded: Loaded | undefined): Generation | undefined {
    const isFor = (each: Loaded | undefined): boolean => !!each && sameItems(each.stack.selection, selection);
    if (!cold && isFor(loaded)) return loaded?.generation;
    if (!cold && isFor(this.#spare)) return this.#spare?.generation;
    this.drop();
    return cold ? undefined : loaded?.generation;
  }

  /** `stack` has loaded in place of `replaced`, which is kept if there is a way back to it. */
  offer(replaced: Loaded | undefined, { selection, offers }: Stack): void {
    if (!replaced || sameItems(replaced.stack.selection, selection)) return;
    this.drop();
    if (!replaced.stack.selection.every((id) => id === VANILLA || offers.packs.has(id))) return;
    this.#spare = replaced;
    this.#expiry = setTimeout(() => this.drop(), SPARE_KEPT_MS);
  }

  drop(): void {
    clearTimeout(this.#expiry);
    this.#spare = undefined;
  }
}
