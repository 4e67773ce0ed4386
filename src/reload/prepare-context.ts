import { compareText, type Id, idOfFile } from '../core/identifier.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { Problem } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { RawFile } from '../packs/pack-files.ts';
import type { ResourceFile, Snapshot } from '../resources/snapshot.ts';
import { runInBatches } from './file-batches.ts';
import { collectListings, isOutdated, type Reader, type Reads, Recorder, sameItems } from './recorder.ts';
import type { SharedState } from './shared-state.ts';
import { type Sources, type TableSpec, type TableState, type TableSurroundings, updateTable } from './table.ts';
import type {
  FileJob,
  JobParams,
  JobResult,
  TaskInput,
  TaskOptions,
  TaskOutput,
  TaskRunner,
  TaskTable,
} from './tasks.ts';

/** What a reload cost. `filesRead` is counted by the context; listeners add to the others. */
export interface Work {
  filesRead: number;
  imagesDecoded: number;
  sectionsInvalidated: number;
}

/** A listener, as far as its value goes. */
export interface Named<Value = unknown> {
  readonly name: string;
  prepare(context: never): Promise<Value>;
}

const untracked: ReloadSurroundings['track'] = (task) => task;

interface MemoState {
  readonly inputs: readonly unknown[];
  readonly reads: Reads;
  readonly value: unknown;
  readonly problems: readonly Problem[];
}

/** What one listener derived in one reload. Never changed afterwards, so a failed reload cannot spoil it. */
export interface ListenerCache {
  readonly memos: Map<string, MemoState>;
  readonly tables: Map<string, TableState>;
}

export interface ReloadSurroundings extends TableSurroundings {
  readonly shared: SharedState;
  readonly work: Work;
  readonly runner: TaskRunner;
  /** By the listener's name: what its prepare is going to give. */
  readonly pending: ReadonlyMap<string, Promise<unknown>>;
  /** Counts a task towards the reload's progress. */
  track<Result>(task: Promise<Result>): Promise<Result>;
}

/** A reload's packs and workers, for a value that reads its files only when they are needed. Nothing is recorded. */
export interface Afterwards<Tasks extends TaskTable>
  extends Pick<PrepareContext<Tasks>, 'runOnFiles' | 'work' | 'shared'> {
  readonly snapshot: Snapshot;
}

interface FileTaskOptions extends Pick<TaskOptions, 'unhurried'> {
  /** For a task that looks only at the start of each file. */
  readonly mostBytes?: number;
}

/**
 * A listener's only way to the packs. Every lookup goes through a `memo` or a `table`, which records it. A cached
 * value is reused while its inputs and its lookups' answers stand, so it must be immutable and depend on nothing else.
 * What a reload does not ask for is forgotten: ask on every prepare, and never from inside another memo or table.
 */
export class PrepareContext<Tasks extends TaskTable = TaskTable> {
  readonly shared: SharedState;
  readonly work: Work;
  readonly cache: ListenerCache = { memos: new Map(), tables: new Map() };
  readonly #reload: ReloadSurroundings;
  readonly #earlier: ListenerCache | undefined;
  readonly #uncachedProblems: Problem[] = [];
  readonly #needs: readonly Named[];

  constructor(reload: ReloadSurroundings, earlier: ListenerCache | undefined, needs: readonly Named[] = []) {
    this.shared = reload.shared;
    this.work = reload.work;
    this.#reload = reload;
    this.#earlier = earlier;
    this.#needs = needs;
  }

  /** What another listener prepares in this reload. It must be among this one's `needs`. */
  valueOf<Value>({ name }: Named<Value>): Promise<Value> {
    if (!this.#needs.some((need) => need.name === name))
      throw new Error(`'${name}' is not among this listener's needs.`);
    return this.#reload.pending.get(name) as Promise<Value>;
  }

  /** One cached value. `inputs` compare by identity; `previous` is the outdated value, to build on or to return. */
  async memo<Value>(
    name: string,
    inputs: readonly unknown[],
    build: (reader: Reader, previous: Value | undefined) => Value | Promise<Value>,
  ): Promise<Value> {
    let state = this.#earlier?.memos.get(name);
    if (!state || !sameItems(state.inputs, inputs) || isOutdated(state.reads, this.#reload.outdated)) {
      const recorder = new Recorder(this.#reload.snapshot);
      const value = await build(recorder, state?.value as Value | undefined);
      collectListings(recorder.reads, this.#reload.listings);
      state = { inputs, value, reads: recorder.reads, problems: recorder.problems ?? [] };
    }
    this.cache.memos.set(name, state);
    return state.value as Value;
  }

  /** Many cached values. The result is the very same map when none changed. */
  async table<Input, Value, S extends Sources = Record<never, never>>(
    spec: TableSpec<Input, Value, S>,
  ): Promise<LayeredMap<Value>> {
    const state = await updateTable(spec, this.#earlier?.tables.get(spec.name), this.#reload);
    this.cache.tables.set(spec.name, state);
    return state.values as LayeredMap<Value>;
  }

  /** Rows for a table of every file in a directory: 'a:block/b' gives 'a:models/block/b.json'. */
  listing(directory: string, extension: string): Promise<LayeredMap<Id>> {
    return this.memo<LayeredMap<Id>>(`${directory}/*${extension}`, [], async (reader, previous) => {
      const files = new Map<Id, Id>();
      await forEachSliced(reader.list(directory, extension), (id) => files.set(idOfFile(id, directory, extension), id));
      return LayeredMap.of(files).asVersionOf(previous);
    });
  }

  /** Runs one task on the worker pool. */
  run<Name extends keyof Tasks & string>(
    name: Name,
    input: TaskInput<Tasks[Name]>,
    options?: TaskOptions,
  ): Promise<TaskOutput<Tasks[Name]>> {
    return this.#reload.track(this.#reload.runner.run(name, input, options)) as Promise<TaskOutput<Tasks[Name]>>;
  }

  /** Reads the jobs' files and runs a file task on them, in batches spread over the pool. One result for each job. */
  runOnFiles<Name extends keyof Tasks & string>(
    name: Name,
    jobs: readonly FileJob<JobParams<Tasks[Name]>>[],
    { unhurried, mostBytes }: FileTaskOptions = {},
  ): Promise<JobResult<Tasks[Name]>[]> {
    const { runner, track } = this.#reload;
    return runInBatches(jobs, {
      read: (files) => this.read(files, mostBytes),
      submit: (load) =>
        track(
          load().then((loaded) => {
            const transfer = new Set(loaded.flatMap(({ files }) => files.map(({ bytes }) => bytes.buffer)));
            return runner.run(name, loaded, { transfer: [...transfer], unhurried });
          }),
        ),
    }) as Promise<JobResult<Tasks[Name]>[]>;
  }

  /** The same, with a job for each file. */
  runOnEach<Name extends keyof Tasks & string>(
    name: Name,
    files: readonly ResourceFile[],
    params?: JobParams<Tasks[Name]>,
    options?: FileTaskOptions,
  ): Promise<JobResult<Tasks[Name]>[]> {
    const jobs = files.map((file) => ({ files: [file], params: params as JobParams<Tasks[Name]> }));
    return this.runOnFiles(name, jobs, options);
  }

  /** The bytes of files that were looked up, still packed. */
  read(files: readonly ResourceFile[], mostBytes?: number): Promise<RawFile[]> {
    this.work.filesRead += files.length;
    return this.#reload.snapshot.read(files, mostBytes);
  }

  /** It keeps no earlier reload alive. Never put it in a memo or a table. */
  afterwards(): Afterwards<Tasks> {
    const later = new PrepareContext<Tasks>({ ...this.#reload, track: untracked }, undefined);
    return {
      snapshot: this.#reload.snapshot,
      work: this.work,
      shared: this.shared,
      runOnFiles: later.runOnFiles.bind(later),
    };
  }

  /** Reports a problem for this reload only. Inside a memo or a table, report to its reader instead. */
  report(problem: Problem): void {
    this.#uncachedProblems.push(problem);
  }

  /** In an order that does not depend on which task finished first. */
  problems(): Problem[] {
    const states = [...this.cache.memos, ...this.cache.tables].sort(([a], [b]) => compareText(a, b));
    return states.flatMap(([, state]) => state.problems).concat(this.#uncachedProblems);
  }
}
