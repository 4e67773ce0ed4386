import type { Worker } from 'node:worker_threads';
import type { SpawnWorker } from '../reload/worker-pool.ts';

/** Lets a pool run on worker threads. They keep the process alive until the pool is closed. */
export function nodeWorkers(create: () => Worker): SpawnWorker {
  return ({ reply, death }) => {
    const worker = create()
      .on('message', reply)
      .on('error', (error) => death(error.message))
      .on('exit', (code) => death(`it exited with code ${code}`));
    return {
      post: (request, transfer) => worker.postMessage(request, transfer),
      terminate: () => void worker.terminate(),
    };
  };
}
