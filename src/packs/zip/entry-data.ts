import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { type ByteRange, readRanges } from '../../zpak/coalesce.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import type { ZipEntry } from './directory.ts';

const LOCAL = { nameLength: 26, extraLength: 28, size: 30 };
/** Room for a local header's extra field, whose length the central directory does not give. */
const USUAL_EXTRA = 96;

/** Where an entry's stored bytes start. */
export async function dataOffsetOf(source: RangeSource, entry: ZipEntry): Promise<number> {
  const [header] = await readRanges(source, [within(source, entry.headerOffset, LOCAL.size)]);
  return entry.headerOffset + headerLength(header);
}

/**
 * Entries as the zip holds them, in few reads, as views of shared buffers.
 * One that reaches past the end of the zip comes back short.
 */
export async function readStoredEntries(
  source: RangeSource,
  entries: readonly ZipEntry[],
): Promise<Uint8Array<ArrayBuffer>[]> {
  const guesses = await readRanges(
    source,
    entries.map(({ headerOffset, path, storedSize }) =>
      within(source, headerOffset, LOCAL.size + path.length + USUAL_EXTRA + storedSize),
    ),
  );
  // Many batches may have been waiting for the same read.
  if (sliceIsSpent()) await nextSlice();
  const misses = new Map<number, ByteRange>();
  const results = entries.map(({ headerOffset, storedSize }, index) => {
    const start = headerLength(guesses[index]);
    const end = start + storedSize;
    if (end > guesses[index].length) misses.set(index, within(source, headerOffset + start, storedSize));
    return guesses[index].subarray(start, end);
  });
  const reread = await readRanges(source, [...misses.values()]);
  for (const [at, index] of [...misses.keys()].entries()) results[index] = reread[at];
  return results;
}

/** The two lengths are all that the game takes from a local header. */
function headerLength(header: Uint8Array): number {
  const uint16 = (at: number): number => header[at] | (header[at + 1] << 8);
  return LOCAL.size + uint16(LOCAL.nameLength) + uint16(LOCAL.extraLength);
}

function within({ size }: RangeSource, offset: number, length: number): ByteRange {
  const start = Math.min(offset, size);
  return { offset: start, length: Math.min(length, size - start) };
}
