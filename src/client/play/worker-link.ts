import type { ServerLink, ServerMessage } from '../../protocol/messages.ts';
import type { WorldEntry } from '../../protocol/world-storage.ts';

/** Opens a line to a server. `onLost` is called if the server stops: with a cause, the player is told. */
export type Connect = (onMessage: (message: ServerMessage) => void, onLost: (cause?: string) => void) => ServerLink;

export interface WorkerStart {
  readonly world: WorldEntry;
  readonly safeMode: boolean;
  /** Then a world with data packs is not opened, since one of them may have been the cause. */
  readonly crashedBefore?: boolean;
  /** Where the base's data is asked for. */
  readonly base: MessagePort;
}

/** Starts the single-player server. */
export function connectToWorker(start: Promise<WorkerStart>): Connect {
  return (onMessage, onLost) => {
    const worker = new Worker(new URL('../server-worker.ts', import.meta.url), { type: 'module', name: 'server' });
    worker.onmessage = ({ data }: MessageEvent<ServerMessage>) => onMessage(data);
    worker.onerror = ({ message }) => onLost(message ?? 'its script could not be loaded');
    void start.then((started) => worker.postMessage({ start: started }, [started.base]));
    return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };
}
