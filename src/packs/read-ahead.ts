import type { RangeSource } from '../zpak/range-source.ts';

const PAGE_BYTES = 2 ** 20;
/** A source with a smaller `mergeGap` reads cheaply enough as it is. */
const DEAR_READ_BYTES = PAGE_BYTES / 4;
/** A longer read has nothing to gain. */
const LONGEST_PAGED_BYTES = 2 * PAGE_BYTES;
/** A read from pages is only a copy, so copying the gaps between scattered files soon costs more than it saves. */
const PAGED_MERGE_GAP = 8 * 1024;
const MOST_PAGES = 32;
/** Longer than the pauses within a reload. */
const KEPT_MS = 500;

/**
 * Serves small reads from whole pages. A reload's listeners read the same few megabytes of an archive in scores of
 * pieces, and each piece costs a browser a round trip to another process. Pages go when the reading stops.
 */
export function withReadAhead(source: RangeSource): RangeSource {
  if (source.mergeGap < DEAR_READ_BYTES) return source;
  const pages = new Map<number, Promise<Uint8Array>>();
  let readsSinceCheck = 0;
  let checking = false;

  /** A timer set anew for each of hundreds of reads would cost as much as their copying. */
  function checkLater(): void {
    checking = true;
    readsSinceCheck = 0;
    setTimeout(() => {
      checking = false;
      if (readsSinceCheck > 0) checkLater();
      else pages.clear();
    }, KEPT_MS);
  }

  function pageAt(start: number): Promise<Uint8Array> {
    let page = pages.get(start);
    if (!page) {
      page = source.read(start, Math.min(PAGE_BYTES, source.size - start));
      const [oldest] = pages.keys();
      if (pages.set(start, page).size > MOST_PAGES) pages.delete(oldest);
      page.catch(() => pages.delete(start));
    }
    return page;
  }

  async function read(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    const end = offset + length;
    if (length > LONGEST_PAGED_BYTES || end > source.size) return source.read(offset, length);
    readsSinceCheck++;
    if (!checking) checkLater();
    const starts: number[] = [];
    for (let start = offset - (offset % PAGE_BYTES); start < end; start += PAGE_BYTES) starts.push(start);
    const loaded = await Promise.all(starts.map(pageAt));
    const bytes = new Uint8Array(length);
    for (const [at, start] of starts.entries()) {
      bytes.set(loaded[at].subarray(Math.max(0, offset - start), end - start), Math.max(0, start - offset));
    }
    return bytes;
  }

  return { size: source.size, mergeGap: PAGED_MERGE_GAP, read };
}
