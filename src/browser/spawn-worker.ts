import type { SpawnWorker } from '../reload/worker-pool.ts';

/** Lets a pool run on Web Workers. */
export function webWorkers(create: () => Worker): SpawnWorker {
  return ({ reply, death }) => {
    const worker = create();
    worker.onmessage = ({ data }) => reply(data);
    worker.onmessageerror = () => death('its reply could not be read');
    worker.onerror = (event) => death(event.message || 'its script could not be loaded');
    return {
      post: (request, transfer) => worker.postMessage(request, transfer as ArrayBuffer[]),
      terminate: () => worker.terminate(),
    };
  };
}
