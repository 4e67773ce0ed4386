import { forEachSliced, nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import type { RawFile } from '../packs/pack-files.ts';
import type { LoadedJob } from './tasks.ts';

/** Large enough that the round trip is noise; small enough to share out, and to unpack in one slice of a frame. */
const BATCH_BYTES = 512 * 1024;
/** What handling one more file costs, as bytes. */
const FILE_OVERHEAD_BYTES = 1024;
/** Reading runs this far ahead of the workers, which bounds the memory that a huge pack takes. */
const BATCHES_IN_FLIGHT = 12;

interface Job<File> {
  readonly files: readonly File[];
  readonly params: unknown;
}

export interface BatchTools<File> {
  read(files: readonly File[]): Promise<RawFile[]>;
  /** Called for every batch at once, so that all count as started. `load` waits for the batch's turn. */
  submit(load: () => Promise<LoadedJob<unknown>[]>): Promise<unknown>;
}

/** Reads the jobs' files and runs a task on them, a batch at a time. The results are in the jobs' order. */
export async function runInBatches<File extends { readonly size: number }>(
  jobs: readonly Job<File>[],
  tools: BatchTools<File>,
): Promise<unknown[]> {
  const running: Promise<unknown>[] = [];
  const batches: Job<File>[][] = [];
  let bytes = BATCH_BYTES;
  await forEachSliced(jobs, (job) => {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(job);
    bytes += FILE_OVERHEAD_BYTES;
    for (const file of job.files) bytes += file.size;
  });
  for (const batch of batches) {
    const turn = running.at(-BATCHES_IN_FLIGHT);
    running.push(
      tools.submit(async () => {
        await turn;
        if (sliceIsSpent()) await nextSlice();
        const raw = await tools.read(batch.flatMap(({ files }) => files));
        if (sliceIsSpent()) await nextSlice();
        return withFiles(batch, raw);
      }),
    );
  }
  return ([] as unknown[]).concat(...(await Promise.all(running)));
}

function withFiles(batch: readonly Job<unknown>[], raw: readonly RawFile[]): LoadedJob<unknown>[] {
  const loaded: LoadedJob<unknown>[] = [];
  let next = 0;
  for (const { files, params } of batch) {
    loaded.push({ files: raw.slice(next, next + files.length), params });
    next += files.length;
  }
  return loaded;
}
