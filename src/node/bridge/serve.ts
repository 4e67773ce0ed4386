import type { IncomingMessage, Server } from 'node:http';
import { type WebSocket, WebSocketServer } from 'ws';
import { messageOf } from '../../core/problem.ts';
import { BRIDGE_META, BRIDGE_PATH, type BridgeMessage, type BridgeRequest } from '../../packs/bridge/protocol.ts';
import { openSession } from './session.ts';
import { type BridgeOptions, namedShares, type Share } from './shares.ts';

const BYTE_CALLS: readonly string[] = ['read', 'range', 'assetIndex', 'objects'] satisfies BridgeRequest['call'][];

/** Host stops DNS rebinding, and Origin any other site's page: either could otherwise read the user's files. */
export function isFromOwnPage({ headers, socket }: IncomingMessage): boolean {
  const port = socket.localPort === 80 ? '' : `:${socket.localPort}`;
  const ownHost = ['127.0.0.1', 'localhost', '[::1]'].some((name) => headers.host === name + port);
  return ownHost && (headers.origin === undefined || headers.origin === `http://${headers.host}`);
}

/** Tells the page that there is a bridge. */
export function withBridgeMeta(html: string): string {
  return html.replace('</head>', `<meta name="${BRIDGE_META}" content="${BRIDGE_PATH}"></head>`);
}

/** Serves packs from disk to the page that `server` serves. Throws at once if a named pack cannot be served. */
export function attachBridge(server: Server, options: BridgeOptions): void {
  const named = namedShares(options);
  const sockets = new WebSocketServer({ noServer: true });
  server.on('upgrade', (request, socket, head) => {
    if (request.url !== BRIDGE_PATH) return;
    if (isFromOwnPage(request)) sockets.handleUpgrade(request, socket, head, (page) => serve(page, options, named));
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
}

function serve(page: WebSocket, options: BridgeOptions, named: readonly Share[]): void {
  const send = (message: BridgeMessage): void => page.send(JSON.stringify(message));
  const { calls, close } = openSession(options, named, send);

  async function answer({ id, call, args }: BridgeRequest): Promise<void> {
    try {
      if (!Object.hasOwn(calls, call)) throw new Error(`The bridge has no call ${JSON.stringify(call)}.`);
      const result = await (calls[call] as (...args: readonly unknown[]) => unknown)(...args);
      if (!BYTE_CALLS.includes(call)) return send({ id, result });
      const files = result as (Uint8Array | undefined)[];
      const joined = Buffer.concat(files.filter((bytes) => bytes !== undefined));
      send({ id, sizes: files.map((bytes) => bytes?.length ?? -1) });
      page.send(joined);
    } catch (error) {
      send({ id, error: messageOf(error) });
    }
  }

  page.on('message', async (text) => {
    try {
      await answer(JSON.parse(String(text)));
    } catch {
      page.close(1007, 'Not a request.');
    }
  });
  page.on('close', close).on('error', close);
}
