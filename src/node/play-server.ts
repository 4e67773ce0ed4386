import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import { BRIDGE_PATH } from '../packs/bridge/protocol.ts';
import { attachBridge, isFromOwnPage, withBridgeMeta } from './bridge/serve.ts';
import type { BridgeOptions } from './bridge/shares.ts';

export const PLAY_HOST = '127.0.0.1';
export const PLAY_PORT = 7325;

export interface PlayOptions extends BridgeOptions {
  /** The folder of the built client. */
  readonly client: string;
  readonly port: number;
}

/** Serves the built client and the bridge, on loopback alone. */
export async function startPlayServer(options: PlayOptions): Promise<{ server: Server; url: string }> {
  const page = join(options.client, 'index.html');
  if (!existsSync(page)) throw new Error(`There is no ${page}. Build the client first, with "npm run build".`);
  const files = sirv(options.client, { dev: true, etag: true });
  const server = createServer((request, response) => {
    if (!isFromOwnPage(request)) {
      response
        .writeHead(403, { 'Content-Type': 'text/plain' })
        .end('Restitch answers only its own page, on loopback.\n');
    } else if (/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) {
      response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
      response.end(withBridgeMeta(readFileSync(page, 'utf8')));
    } else files(request, response);
  });
  attachBridge(server, options);
  server.on('upgrade', (request, socket) => request.url === BRIDGE_PATH || socket.destroy());

  try {
    await once(server.listen(options.port, PLAY_HOST), 'listening');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw cause;
    const advice = 'Stop what uses it, or pass --port: the browser keeps your packs apart for each port.';
    throw new Error(`Port ${options.port} is in use. ${advice}`, { cause });
  }
  return { server, url: `http://${PLAY_HOST}:${(server.address() as AddressInfo).port}/` };
}
