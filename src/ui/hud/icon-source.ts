import type { IconPixels, UiActions } from '../model.ts';
import type { Store } from '../store.ts';

export interface IconSource {
  /** Draws a block's icon as soon as there is one, and again whenever it changes, until the result is called. */
  watch(block: string, draw: (icon: IconPixels | undefined) => void): () => void;
}

const BATCH = 16;

/** Fetches one batch at a time, and only of icons still in view, so that fast scrolling leaves no backlog. */
export function createIconSource(blocks: Store<readonly string[]>, fetchIcons: UiActions['blockIcons']): IconSource {
  const watchers = new Set<{ block: string; draw: (icon: IconPixels | undefined) => void }>();
  let cache = new Map<string, IconPixels | undefined>();
  let fetching = false;

  function nextBatch(): string[] {
    return [...new Set([...watchers].map(({ block }) => block))].filter((block) => !cache.has(block)).slice(0, BATCH);
  }

  async function fetchMissing(): Promise<void> {
    if (fetching) return;
    fetching = true;
    // The rest of this render's icons join the first batch.
    await Promise.resolve();
    try {
      for (let batch = nextBatch(); batch.length > 0; batch = nextBatch()) {
        const askedOf = cache;
        const icons = await fetchIcons(batch);
        for (const [index, block] of batch.entries()) askedOf.set(block, icons[index]);
        for (const { block, draw } of watchers) if (batch.includes(block)) draw(askedOf.get(block));
      }
    } finally {
      fetching = false;
    }
  }

  // A failed batch, as after a lost context, stays missing and is asked for with the next.
  const refresh = (): void => void fetchMissing().catch(console.warn);

  blocks.subscribe(() => {
    cache = new Map();
    refresh();
  });

  return {
    watch(block, draw) {
      const watcher = { block, draw };
      watchers.add(watcher);
      if (cache.has(block)) draw(cache.get(block));
      else refresh();
      return () => watchers.delete(watcher);
    },
  };
}
