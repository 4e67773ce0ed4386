import type { ServerMessage } from '../../protocol/messages.ts';
import type { Connect } from '../../protocol/remote-world.ts';
import type { WorldEntry } from '../../protocol/world-storage.ts';
import type { PackChoice } from '../../server/data-packs.ts';
import type { Opening } from '../../ui/worlds/worlds.ts';

/** What the page may ask the server's worker through the start's port, with the answers. */
export interface WorldCalls {
  /** Undefined until the world has opened. */
  readonly choice: PackChoice | undefined;
  readonly keep: WorldEntry;
}

export interface WorldStart extends Opening {
  readonly world: WorldEntry;
  readonly safeMode: boolean;
  /** Then a world with data packs is not opened, since one of them may have been the cause. */
  readonly crashedBefore?: boolean;
  /** Where the base's data is asked for. */
  readonly base: MessagePort;
}

/** Starts the single-player server. */
export function connectToWorker(start: Promise<WorldStart>): Connect {
  return (onMessage, onLost) => {
    const worker = new Worker(new URL('../server-worker.ts', import.meta.url), { type: 'module', name: 'server' });
    worker.onmessage = ({ data }: MessageEvent<ServerMessage>) => onMessage(data);
    worker.onerror = ({ message }) => onLost(message ?? 'its script could not be loaded');
    void start.then((started) => worker.postMessage({ start: started }, [started.base]));
    return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };
}
