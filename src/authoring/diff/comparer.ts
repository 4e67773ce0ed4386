import type { PackFile, PackFiles, RawFile } from '../../packs/pack-files.ts';
import { runInBatches } from '../../reload/file-batches.ts';
import type { TaskRunner } from '../../reload/tasks.ts';
import type { Likeness } from './content.ts';
import type { Detail } from './detail.ts';

/** A file, with the pack that it is read from. */
export interface Held {
  readonly file: PackFile;
  readonly source: PackFiles;
}

export type Pair = readonly [before: Held, after: Held];
export type OnProgress = (done: number, total: number) => void;

const SAME: Likeness = { verdict: 'same' };
/** Past this many verdicts, all are forgotten. */
const MOST_KEPT = 2 ** 18;

export function heldIn(source: PackFiles, path: string): Held | undefined {
  const file = source.files.get(path);
  return file && { file, source };
}

/** Compares files on a runner that serves `diffTasks`. It remembers its verdicts, so after a save only that file is read. */
export class Comparer {
  readonly #runner: TaskRunner;
  readonly #known = new Map<string, Likeness>();

  constructor(runner: TaskRunner) {
    this.#runner = runner;
  }

  async compare(pairs: readonly Pair[], onProgress?: OnProgress): Promise<Likeness[]> {
    if (this.#known.size > MOST_KEPT) this.#known.clear();
    const keys = pairs.map(([{ file: a }, { file: b }]) => `${a.path}\n${a.key}\n${b.path}\n${b.key}`);
    const results = pairs.map(([a, b], at) => (a.file === b.file ? SAME : this.#known.get(keys[at])));
    const open = [...results.keys()].filter((at) => !results[at]);
    const jobs = open.map((at) => ({ files: pairs[at], params: pairs[at][1].file.path }));
    for (const [job, likeness] of (await this.run<Likeness>('compareFiles', jobs, onProgress)).entries()) {
      results[open[job]] = likeness;
      this.#known.set(keys[open[job]], likeness);
    }
    return results as Likeness[];
  }

  details(
    changes: readonly { readonly path: string; readonly before?: Held; readonly after?: Held }[],
    onProgress?: OnProgress,
  ): Promise<Detail[]> {
    const jobs = changes.map(({ path, before, after }) => ({
      files: [before, after].filter((held) => held !== undefined),
      params: { path, isAdded: !before },
    }));
    return this.run('detailFiles', jobs, onProgress);
  }

  /** Any file task of the runner. One result for each job. */
  run<Result>(
    task: string,
    jobs: readonly { readonly files: readonly Held[]; readonly params: unknown }[],
    onProgress?: OnProgress,
  ): Promise<Result[]> {
    let done = 0;
    const sized = jobs.map(({ files, params }) => ({
      files: files.map((held) => ({ held, size: held.file.size })),
      params,
    }));
    return runInBatches(sized, {
      read: (files) => readHeld(files.map(({ held }) => held)),
      submit: async (load) => {
        const loaded = await load();
        const transfer = new Set(loaded.flatMap(({ files }) => files.map(({ bytes }) => bytes.buffer)));
        const results = await this.#runner.run(task, loaded, { transfer: [...transfer] });
        done += loaded.length;
        onProgress?.(done, jobs.length);
        return results;
      },
    }) as Promise<Result[]>;
  }
}

/** One call for each pack. */
export async function readHeld(files: readonly Held[]): Promise<RawFile[]> {
  const results = new Array<RawFile>(files.length);
  const reading = [...new Set(files.map(({ source }) => source))].map(async (source) => {
    const places = [...files.keys()].filter((at) => files[at].source === source);
    const raw = await source.read(places.map((at) => files[at].file.path));
    for (const [index, at] of places.entries()) results[at] = raw[index];
  });
  await Promise.all(reading);
  return results;
}
