import { createServer, type Server } from 'node:http';
import { BRIDGE_PATH } from '../packs/bridge/protocol.ts';
import { attachBridge, isFromOwnPage, withBridgeMeta } from './bridge/serve.ts';
import type { BridgeOptions } from './bridge/shares.ts';
import { serveClient } from './built-client.ts';
import { listenOn } from './listen.ts';

const PLAY_HOST = '127.0.0.1';
export const PLAY_PORT = 7325;

export interface PlayOptions extends BridgeOptions {
  /** The folder of the built client. */
  readonly client: string;
  readonly port: number;
}

/** Serves the built client and the bridge, on loopback alone. */
export async function startPlayServer(options: PlayOptions): Promise<{ server: Server; url: string }> {
  const client = serveClient(options.client, withBridgeMeta);
  const server = createServer((request, response) => {
    if (isFromOwnPage(request)) return client(request, response);
    response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Restitch answers only its own page, on loopback.\n');
  });
  attachBridge(server, options);
  server.on('upgrade', (request, socket) => request.url === BRIDGE_PATH || socket.destroy());
  return { server, url: `http://${PLAY_HOST}:${await listenOn(server, options.port, PLAY_HOST)}/` };
}
