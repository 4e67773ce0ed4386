import { forEachSliced, nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import type { RawFile } from '../packs/pack-files.ts';
import type { ResourceFile } from '../resources/snapshot.ts';
import { filesOf } from './packed-jobs.ts';
import type { FileJob, LoadedJob } from './tasks.ts';

/** Large enough that the round trip is noise; small enough to share out, and to unpack in one slice of a frame. */
const BATCH_BYTES = 512 * 1024;
/** What handling one more file costs, as bytes. */
const FILE_OVERHEAD_BYTES = 1024;
/** Reading runs this far ahead of the workers, which bounds the memory that a huge pack takes. */
const BATCHES_IN_FLIGHT = 12;

export interface BatchTools {
  read(files: readonly ResourceFile[]): Promise<RawFile[]>;
  /** Called for every batch at once, so that all count as started. `load` waits for the batch's turn. */
  submit(load: () => Promise<{ jobs: LoadedJob<unknown>[]; transfer: ArrayBuffer[] }>): Promise<unknown>;
}

/** Reads the jobs' files and runs a task on them, a batch at a time. The results are in the jobs' order. */
export async function runInBatches(jobs: readonly FileJob<unknown>[], tools: BatchTools): Promise<unknown[]> {
  const running: Promise<unknown>[] = [];
  for (const batch of await splitIntoBatches(jobs)) {
    const turn = running.at(-BATCHES_IN_FLIGHT);
    running.push(
      tools.submit(async () => {
        await turn;
        if (sliceIsSpent()) await nextSlice();
        const raw = await tools.read(filesOf(batch));
        if (sliceIsSpent()) await nextSlice();
        let next = 0;
        return {
          jobs: batch.map(({ files, params }) => ({ params, files: files.map(() => raw[next++]) })),
          transfer: [...new Set(raw.map((file) => file.bytes.buffer))],
        };
      }),
    );
  }
  return ([] as unknown[]).concat(...(await Promise.all(running)));
}

async function splitIntoBatches(jobs: readonly FileJob<unknown>[]): Promise<FileJob<unknown>[][]> {
  const batches: FileJob<unknown>[][] = [];
  let bytes = BATCH_BYTES;
  await forEachSliced(jobs, (job) => {
    if (bytes >= BATCH_BYTES) {
      batches.push([]);
      bytes = 0;
    }
    batches[batches.length - 1].push(job);
    bytes += job.files.reduce((sum, file) => sum + file.size, FILE_OVERHEAD_BYTES);
  });
  return batches;
}
