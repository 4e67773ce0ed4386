import type { ServerLink, ServerMessage } from '../../protocol/messages.ts';

/** Opens a line to a server. `onLost` is told why, if the server stops. */
export type Connect = (onMessage: (message: ServerMessage) => void, onLost: (cause: string) => void) => ServerLink;

/** Starts the single-player server. */
export const connectToWorker: Connect = (onMessage, onLost) => {
  const worker = new Worker(new URL('../server-worker.ts', import.meta.url), { type: 'module', name: 'server' });
  worker.onmessage = ({ data }: MessageEvent<ServerMessage>) => onMessage(data);
  worker.onerror = ({ message }) => onLost(message ?? 'its script could not be loaded');
  return { send: (message) => worker.postMessage(message), close: () => worker.terminate() };
};
