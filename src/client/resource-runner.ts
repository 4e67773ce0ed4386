import type { assetTasks } from '../assets/tasks.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { WorkerPool } from '../reload/worker-pool.ts';

const MOST_GENERAL_WORKERS = 6;
const MODEL_TASKS: ReadonlySet<string> = new Set<keyof typeof assetTasks>([
  'parseModels',
  'parseBlockstates',
  'parseItemDefinitions',
]);

/**
 * The model parsers have workers of their own. Decoding images sets off full collections, and each of those would
 * throw away the parsers' optimised code.
 */
export function resourceRunner(): TaskRunner {
  const spawn = webWorkers(() => new Worker(new URL('./resource-worker.ts', import.meta.url), { type: 'module' }));
  const size = Math.min(navigator.hardwareConcurrency, MOST_GENERAL_WORKERS);
  const general = new WorkerPool(spawn, { size });
  const models = new WorkerPool(spawn, { size: Math.ceil(size / 2) });
  return { run: (name, input, options) => (MODEL_TASKS.has(name) ? models : general).run(name, input, options) };
}
