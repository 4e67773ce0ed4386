import type { assetTasks } from '../assets/tasks.ts';
import { webWorkers } from '../browser/spawn-worker.ts';
import type { TaskRunner } from '../reload/tasks.ts';
import { WorkerPool } from '../reload/worker-pool.ts';

const MOST_IMAGE_WORKERS = 6;
const IMAGE_TASKS: ReadonlySet<string> = new Set<keyof typeof assetTasks>([
  'loadSprites',
  'decodeImages',
  'readGlyphFiles',
]);

/**
 * Images have workers of their own. Their pixels set off full collections, and each of those would throw away the
 * parsers' optimised code.
 */
export function resourceRunner(): TaskRunner {
  const spawn = webWorkers(() => new Worker(new URL('./resource-worker.ts', import.meta.url), { type: 'module' }));
  const size = Math.min(navigator.hardwareConcurrency, MOST_IMAGE_WORKERS);
  const images = new WorkerPool(spawn, { size });
  const texts = new WorkerPool(spawn, { size: Math.ceil(size / 2) });
  return { run: (name, input, options) => (IMAGE_TASKS.has(name) ? images : texts).run(name, input, options) };
}
