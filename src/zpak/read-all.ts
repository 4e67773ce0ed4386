import { BATCH_BYTES, BLOCK_BYTES, type Entry } from './format.ts';

/** Cuts the entries into runs that are small enough to read at once. A large entry stands alone, to be streamed. */
export function* runsOf<E extends Pick<Entry, 'size' | 'storedSize'>>(
  entries: readonly E[],
): Generator<{ small: E[] } | { large: E }> {
  let small: E[] = [];
  let runBytes = 0;
  for (const entry of entries) {
    const bytes = Math.max(entry.size, entry.storedSize);
    if (small.length > 0 && runBytes + bytes > BATCH_BYTES) {
      yield { small };
      small = [];
      runBytes = 0;
    }
    if (bytes > BLOCK_BYTES) {
      yield { large: entry };
    } else {
      small.push(entry);
      runBytes += bytes;
    }
  }
  if (small.length > 0) yield { small };
}
