import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { readRanges } from '../../zpak/coalesce.ts';
import { damagedEntry } from '../../zpak/errors.ts';
import type { ByteRange, RangeSource } from '../../zpak/range-source.ts';
import type { ZipEntry } from './directory.ts';
import { LOCAL_SIGNATURE } from './end-record.ts';

const LOCAL = { nameLength: 26, extraLength: 28, size: 30 };
/** Room for a local header's extra field, whose length the central directory does not give. */
const USUAL_EXTRA = 96;

/** Where an entry's stored bytes start. */
export async function dataOffsetOf(source: RangeSource, entry: ZipEntry): Promise<number> {
  const [header] = await readRanges(source, [within(source, entry.headerOffset, LOCAL.size)]);
  if (!isLocalHeader(header)) throw damagedEntry(entry.path, 'it is not where the index says');
  return entry.headerOffset + headerLength(header);
}

/**
 * Entries as the zip holds them, in few reads, as views of shared buffers.
 * One that reaches past the end of the zip comes back short, and one without a local header empty.
 */
export async function readStoredEntries(
  source: RangeSource,
  entries: readonly ZipEntry[],
): Promise<Uint8Array<ArrayBuffer>[]> {
  const results = await readRanges(source, guessRanges(source, entries));
  // Many batches may have been waiting for the same read.
  if (sliceIsSpent()) await nextSlice();
  const misses = cutHeaders(source, entries, results);
  const reread = await readRanges(source, [...misses.values()]);
  for (const [at, index] of [...misses.keys()].entries()) results[index] = reread[at];
  return results;
}

function guessRanges(source: RangeSource, entries: readonly ZipEntry[]): ByteRange[] {
  const ranges: ByteRange[] = [];
  for (const { headerOffset, path, storedSize } of entries) {
    ranges.push(within(source, headerOffset, LOCAL.size + path.length + USUAL_EXTRA + storedSize));
  }
  return ranges;
}

/** Narrows each guess to its entry's data. Gives the true ranges of those that were too short, by index. */
function cutHeaders(source: RangeSource, entries: readonly ZipEntry[], guesses: Uint8Array[]): Map<number, ByteRange> {
  const misses = new Map<number, ByteRange>();
  for (let index = 0; index < entries.length; index++) {
    const { headerOffset, storedSize } = entries[index];
    if (!isLocalHeader(guesses[index])) {
      guesses[index] = guesses[index].subarray(0, 0);
      continue;
    }
    const start = headerLength(guesses[index]);
    if (start + storedSize > guesses[index].length) misses.set(index, within(source, headerOffset + start, storedSize));
    guesses[index] = guesses[index].subarray(start, start + storedSize);
  }
  return misses;
}

function isLocalHeader(bytes: Uint8Array): boolean {
  return (uint16At(bytes, 0) | (uint16At(bytes, 2) << 16)) === LOCAL_SIGNATURE;
}

/** Besides its signature, the two lengths are all that the game takes from a local header. */
function headerLength(header: Uint8Array): number {
  return LOCAL.size + uint16At(header, LOCAL.nameLength) + uint16At(header, LOCAL.extraLength);
}

function uint16At(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8);
}

function within({ size }: RangeSource, offset: number, length: number): ByteRange {
  const start = Math.min(offset, size);
  return { offset: start, length: Math.min(length, size - start) };
}
