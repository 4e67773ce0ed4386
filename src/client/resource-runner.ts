import { SurroundingsError } from '../core/problem.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { type SpawnWorker, WorkerPool } from '../reload/worker-pool.ts';

const MOST_WORKERS = 6;

/** The workers of a reload. When one dies, all are replaced. */
export function resourceRunner(spawn: SpawnWorker, cores: number): TaskRunner {
  const pool = new WorkerPool(spawn, { size: Math.min(cores, MOST_WORKERS) });

  /** A reload is retried only once, so it must not meet a second worker that the same trouble has struck. */
  function endAll(error: unknown): never {
    if (error instanceof SurroundingsError) pool.close(error);
    throw error;
  }

  return { run: (name, input, options) => pool.run(name, input, options).catch(endAll) };
}
