import { SurroundingsError } from '../core/problem.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { type SpawnWorker, WorkerPool } from '../reload/worker-pool.ts';

const MOST_GENERAL_WORKERS = 6;
const MODEL_TASKS: ReadonlySet<string> = new Set(['parseModels', 'parseBlockstates', 'parseItemDefinitions']);

/**
 * The model parsers have workers of their own. Decoding images sets off full collections, and each of those would
 * throw away the parsers' optimised code.
 */
export function resourceRunner(spawn: SpawnWorker, cores: number): TaskRunner {
  const size = Math.min(cores, MOST_GENERAL_WORKERS);
  const models = new WorkerPool(spawn, { size: Math.ceil(size / 2) });
  // More workers than cores gain nothing, and each compiles the same code again.
  const general = new WorkerPool(spawn, { size, freeCores: () => cores - models.busyCount });

  /** A reload is retried only once, so it must not meet a second worker that the same trouble has struck. */
  function endAll(error: unknown): never {
    if (error instanceof SurroundingsError) for (const pool of [general, models]) pool.close(error);
    throw error;
  }

  return {
    run(name, input, options) {
      if (!MODEL_TASKS.has(name)) return general.run(name, input, options).catch(endAll);
      return models
        .run(name, input, options)
        .catch(endAll)
        .finally(() => general.dispatch());
    },
  };
}
