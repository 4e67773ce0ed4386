import type { Archive } from './archive.ts';
import { BLOCK_BYTES, type Entry } from './format.ts';

/** Cuts the entries into runs that are small enough to read at once. A large entry stands alone, to be streamed. */
export function* runsOf(archive: Archive): Generator<{ small: Entry[] } | { large: Entry }> {
  let small: Entry[] = [];
  let runBytes = 0;
  for (const entry of archive.list()) {
    const bytes = Math.max(entry.size, entry.storedSize);
    if (small.length > 0 && runBytes + bytes > BLOCK_BYTES) {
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
