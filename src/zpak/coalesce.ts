import type { RangeSource } from './range-source.ts';

export interface ByteRange {
  readonly offset: number;
  readonly length: number;
}

/** Merging stops here, so that one read never pins much more memory than its ranges need. */
const LONGEST_RUN = 16 * 1024 * 1024;

/**
 * Reads ranges, which may overlap and come in any order, with as few reads as the source's `mergeGap` allows.
 * The results are in the order asked for; those of one read are views of one buffer.
 */
export async function readRanges(
  source: RangeSource,
  ranges: readonly ByteRange[],
): Promise<Uint8Array<ArrayBuffer>[]> {
  const runs: { start: number; end: number; members: number[] }[] = [];
  for (const index of [...ranges.keys()].sort((a, b) => ranges[a].offset - ranges[b].offset)) {
    const { offset, length } = ranges[index];
    const run = runs.at(-1);
    if (run && offset - run.end <= source.mergeGap && offset + length - run.start <= LONGEST_RUN) {
      run.end = Math.max(run.end, offset + length);
      run.members.push(index);
    } else {
      runs.push({ start: offset, end: offset + length, members: [index] });
    }
  }
  const results = new Array<Uint8Array<ArrayBuffer>>(ranges.length);
  await Promise.all(
    runs.map(async ({ start, end, members }) => {
      const bytes = end > start ? await source.read(start, end - start) : new Uint8Array(0);
      for (const index of members) {
        const from = ranges[index].offset - start;
        results[index] = bytes.subarray(from, from + ranges[index].length);
      }
    }),
  );
  return results;
}
