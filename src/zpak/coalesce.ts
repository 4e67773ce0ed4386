import type { ByteRange, RangeSource } from './range-source.ts';

/** One read, and the indexes of the ranges in it. */
interface Run {
  readonly start: number;
  end: number;
  readonly members: number[];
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
  if (source.gather) return source.gather(ranges);
  const results = new Array<Uint8Array<ArrayBuffer>>(ranges.length);
  await Promise.all(
    runsOf(ranges, source.mergeGap).map(async (run) => {
      const bytes = run.end > run.start ? await source.read(run.start, run.end - run.start) : new Uint8Array(0);
      cutRun(run, bytes, ranges, results);
    }),
  );
  return results;
}

function runsOf(ranges: readonly ByteRange[], mergeGap: number): Run[] {
  const order = [...ranges.keys()];
  if (!isAscending(ranges)) order.sort((a, b) => ranges[a].offset - ranges[b].offset);
  const runs: Run[] = [];
  let run: Run | undefined;
  for (const index of order) {
    const { offset, length } = ranges[index];
    if (run && offset - run.end <= mergeGap && offset + length - run.start <= LONGEST_RUN) {
      run.end = Math.max(run.end, offset + length);
      run.members.push(index);
    } else {
      run = { start: offset, end: offset + length, members: [index] };
      runs.push(run);
    }
  }
  return runs;
}

function isAscending(ranges: readonly ByteRange[]): boolean {
  for (let at = 1; at < ranges.length; at++) if (ranges[at].offset < ranges[at - 1].offset) return false;
  return true;
}

function cutRun(
  { start, members }: Run,
  bytes: Uint8Array<ArrayBuffer>,
  ranges: readonly ByteRange[],
  results: Uint8Array[],
): void {
  for (const index of members) {
    const from = ranges[index].offset - start;
    results[index] = bytes.subarray(from, from + ranges[index].length);
  }
}
