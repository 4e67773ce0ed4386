import type { ResourceFile } from '../resources/snapshot.ts';
import { isPackedJobs, type LoadedJob, unpackJobs } from './packed-jobs.ts';

export type { LoadedJob };

export interface TaskTools {
  /** Moves a buffer of the result to the caller instead of copying it. */
  transfer(buffer: ArrayBuffer): void;
}

/** Runs in a worker: plain data in, plain data out. */
export type Task = (input: never, tools: TaskTools) => unknown;

/** Tasks by name. A listener imports only its table's type, which keeps the workers' code out of the page. */
export type TaskTable = Readonly<Record<string, Task>>;

export type TaskInput<T extends Task> = Parameters<T>[0];
export type TaskOutput<T extends Task> = Awaited<ReturnType<T>>;

export interface TaskOptions {
  readonly transfer?: readonly ArrayBuffer[];
  /**
   * For work that a pack can make endless: it runs alone, and is killed with a `TaskTimeoutError`. The time is that of
   * an idle machine. The task may be run again, unless it transfers buffers.
   */
  readonly timeoutMs?: number;
  /** For work that is needed late. It waits behind all other calls, and goes only to an idle worker. */
  readonly unhurried?: boolean;
}

/** Every call settles: with a result, the task's error, a timeout or the worker's death. */
export interface TaskRunner {
  run(name: string, input: unknown, options?: TaskOptions): Promise<unknown>;
}

export class TaskTimeoutError extends Error {}

/** One unit of a batch, as a listener asks for it. */
export interface FileJob<Params> {
  readonly files: readonly ResourceFile[];
  readonly params: Params;
}

export type JobParams<T extends Task> = TaskInput<T> extends readonly LoadedJob<infer Params>[] ? Params : never;
export type JobResult<T extends Task> = TaskOutput<T> extends readonly (infer Result)[] ? Result : never;

export async function runTask(tasks: TaskTable, name: string, input: unknown, tools: TaskTools): Promise<unknown> {
  if (!Object.hasOwn(tasks, name)) throw new Error(`No worker task is called '${name}'.`);
  return tasks[name]((isPackedJobs(input) ? unpackJobs(input) : input) as never, tools);
}

/** Runs tasks on the calling thread, where nothing can be killed. */
export function inlineRunner(tasks: TaskTable): TaskRunner {
  return { run: (name, input) => runTask(tasks, name, input, { transfer: () => {} }) };
}
