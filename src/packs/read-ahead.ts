import { readRanges } from '../zpak/coalesce.ts';
import type { ByteRange, RangeSource } from '../zpak/range-source.ts';

const PAGE_BYTES = 2 ** 20;
/** A source with a smaller `mergeGap` reads cheaply enough as it is. */
const DEAR_READ_BYTES = PAGE_BYTES / 4;
/** A longer read has nothing to gain. */
const LONGEST_PAGED_BYTES = 2 * PAGE_BYTES;
const MOST_PAGES = 32;
/** Longer than the pauses within a reload. */
const KEPT_MS = 500;

/**
 * Gathers files from whole pages. A reload's listeners read the same few megabytes of an archive in scores of
 * pieces, and each piece costs a browser a round trip to another process. Pages go when the reading stops.
 */
export function withReadAhead(source: RangeSource): RangeSource {
  if (source.mergeGap < DEAR_READ_BYTES) return source;
  const pages = new Map<number, Promise<Uint8Array>>();
  let expiry: ReturnType<typeof setTimeout> | undefined;

  function pageAt(number: number): Promise<Uint8Array> {
    let page = pages.get(number);
    if (!page) {
      const start = number * PAGE_BYTES;
      page = source.read(start, Math.min(PAGE_BYTES, source.size - start));
      const [oldest] = pages.keys();
      if (pages.set(number, page).size > MOST_PAGES) pages.delete(oldest);
      page.catch(() => pages.delete(number));
    }
    return page;
  }

  async function gather(ranges: readonly ByteRange[]): Promise<Uint8Array<ArrayBuffer>[]> {
    const numbers = pagesUnder(ranges, source.size);
    if (!numbers) return readRanges(source, ranges);
    clearTimeout(expiry);
    expiry = setTimeout(() => pages.clear(), KEPT_MS);
    const loaded = await Promise.all(numbers.map(async (number) => [number, await pageAt(number)] as const));
    return copyOut(new Map(loaded), ranges);
  }

  return {
    size: source.size,
    mergeGap: source.mergeGap,
    read: (offset, length) => source.read(offset, length),
    gather,
  };
}

/** Undefined for ranges that are better read directly. */
function pagesUnder(ranges: readonly ByteRange[], size: number): number[] | undefined {
  const numbers = new Set<number>();
  let total = 0;
  for (const { offset, length } of ranges) {
    total += length;
    if (length > LONGEST_PAGED_BYTES || offset + length > size) return undefined;
    for (let at = offset; at < offset + length; at += PAGE_BYTES - (at % PAGE_BYTES)) numbers.add(pageOf(at));
  }
  // Entries of a zip may share their bytes, and each would get a copy.
  return numbers.size <= MOST_PAGES && total <= 2 * numbers.size * PAGE_BYTES ? [...numbers] : undefined;
}

/** Into one buffer, without what lies between them: a jar keeps a folder's files in no order. */
function copyOut(pages: ReadonlyMap<number, Uint8Array>, ranges: readonly ByteRange[]): Uint8Array<ArrayBuffer>[] {
  let total = 0;
  for (const { length } of ranges) total += length;
  const bytes = new Uint8Array(total);
  const copies: Uint8Array<ArrayBuffer>[] = [];
  let filled = 0;
  for (const { offset, length } of ranges) {
    copies.push(new Uint8Array(bytes.buffer, filled, length));
    for (let at = offset, end = offset + length; at < end; ) {
      const within = at % PAGE_BYTES;
      const piece = (pages.get(pageOf(at)) as Uint8Array).subarray(within, within + end - at);
      bytes.set(piece, filled);
      filled += piece.length;
      at += piece.length;
    }
  }
  return copies;
}

function pageOf(offset: number): number {
  return Math.floor(offset / PAGE_BYTES);
}
