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

  /** A third selection frees the spare first, so that no more is held at once than during any reload. */
  toBuildOn({ cold }: ReloadRequest, selection: readonly string[], loaded: Loaded | undefined): Generation | undefined {
    const isFor = (each: Loaded | undefined): boolean => !!each && sameItems(each.stack.selection, selection);
    if (!cold && isFor(loaded)) return loaded?.generation;
    if (!cold && isFor(this.#spare)) return this.#spare?.generation;
    this.#keep(undefined);
    return cold ? undefined : loaded?.generation;
  }

  /** `selection` has loaded in place of `replaced`. */
  offer(replaced: Loaded | undefined, selection: readonly string[]): void {
    if (replaced && !sameItems(replaced.stack.selection, selection)) this.#keep(replaced);
  }

  #keep(spare: Loaded | undefined): void {
    clearTimeout(this.#expiry);
    this.#spare = spare;
    if (spare) this.#expiry = setTimeout(() => this.#keep(undefined), SPARE_KEPT_MS);
  }
}
