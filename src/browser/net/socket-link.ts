import type { ClientMessage, ServerLink, ServerMessage } from '../../protocol/messages.ts';
import { decodeMessage, type Farewell, type Hello, KEEP_ALIVE_MS, SOCKET_PATH } from '../../protocol/wire.ts';

/** The server's own words, or how the line was found dead. */
export type Ending = Farewell | { readonly found: 'unreachable' | 'closed' | 'silent' };

export interface SocketEvents {
  onMessage(message: ServerMessage): void;
  /** At most once, and not after `close`. */
  onEnd(ending: Ending): void;
}

const SILENT_CHECKS = 3;

/** A line to the dedicated server that sent this page. */
export function openSocket(hello: Hello, { onMessage, onEnd }: SocketEvents): ServerLink {
  const socket = new WebSocket(location.origin.replace(/^http/, 'ws') + SOCKET_PATH);
  let unsent: (Hello | ClientMessage)[] | undefined = [hello];
  // Counted in checks, not by the clock, so that a page that was frozen does not blame the server.
  let silentChecks = 0;
  const watchdog = setInterval(() => ++silentChecks >= SILENT_CHECKS && end({ found: 'silent' }), KEEP_ALIVE_MS);

  function send(message: Hello | ClientMessage): void {
    if (unsent) unsent.push(message);
    else if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function close(): void {
    clearInterval(watchdog);
    socket.onclose = null;
    socket.close();
  }

  function end(ending: Ending): void {
    close();
    onEnd(ending);
  }

  socket.binaryType = 'arraybuffer';
  socket.onopen = () => {
    const waiting = unsent ?? [];
    unsent = undefined;
    for (const message of waiting) send(message);
  };
  socket.onclose = () => end({ found: unsent ? 'unreachable' : 'closed' });
  socket.onmessage = ({ data }: MessageEvent<string | ArrayBuffer>) => {
    silentChecks = 0;
    const message = decodeMessage(data);
    if (message.type === 'disconnect') end(message);
    else if (message.type !== 'keep_alive') onMessage(message);
  };
  return { send, close };
}
