import { createServer, type Server } from 'node:http';
import { BUILDS_PATH } from '../formats/builds/served-names.ts';
import { BRIDGE_PATH } from '../packs/bridge/protocol.ts';
import { attachBridge, isFromOwnPage, withBridgeMeta } from './bridge/serve.ts';
import type { BridgeOptions } from './bridge/shares.ts';
import type { BuildOptions } from './builds/list-builds.ts';
import { hasBuilds, serveBuilds, withBuildsMeta } from './builds/serve-builds.ts';
import { serveClient } from './built-client.ts';
import { listenOn } from './listen.ts';

const PLAY_HOST = '127.0.0.1';
export const PLAY_PORT = 7325;

export interface PlayOptions extends BridgeOptions, Pick<BuildOptions, 'build'> {
  /** The folder of the built client. */
  readonly client: string;
  readonly port: number;
}

/** Serves the built client, the bridge and the builds, on loopback alone. */
export async function startPlayServer(options: PlayOptions): Promise<{ server: Server; url: string }> {
  const client = serveClient(options.client, (html) =>
    withBridgeMeta(hasBuilds(options) ? withBuildsMeta(html) : html),
  );
  const builds = serveBuilds(options);
  const server = createServer((request, response) => {
    if (isFromOwnPage(request)) return (request.url?.startsWith(BUILDS_PATH) ? builds : client)(request, response);
    response.writeHead(403, { 'Content-Type': 'text/plain' }).end('Restitch answers only its own page, on loopback.\n');
  });
  attachBridge(server, options);
  server.on('upgrade', (request, socket) => request.url === BRIDGE_PATH || socket.destroy());
  return { server, url: `http://${PLAY_HOST}:${await listenOn(server, options.port, PLAY_HOST)}/` };
}
