import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { PackJudge } from '../../node/server/hosted-pack.ts';

/**
 * Loads a server's pack as `restitch check` does: over the jar at `base`, or else over the built-in art. It takes one
 * at a time, in a thread of its own, so that the world ticks on.
 */
export function packJudge(base: string | undefined): PackJudge {
  let worker: Worker | undefined;
  const forget = (): void => {
    worker = undefined;
  };
  return async (version) => {
    worker ??= new Worker(new URL('./judge-worker.ts', import.meta.url), { workerData: base }).on('error', forget);
    worker.postMessage(version);
    const [faults] = await once(worker, 'message');
    worker.unref();
    return faults;
  };
}
