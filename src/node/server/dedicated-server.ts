import { lstatSync, readFileSync } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import { join, resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { WebSocketServer } from 'ws';
import type { Outcome } from '../../protocol/messages.ts';
import type { PackPush } from '../../protocol/pushed-messages.ts';
import { SERVER_META, SOCKET_PATH } from '../../protocol/wire.ts';
import { WorkerPool } from '../../reload/worker-pool.ts';
import { dataRunner } from '../../server/data-runner.ts';
import { PackPusher } from '../../server/pushed/pack-pusher.ts';
import { serverpackCommand } from '../../server/pushed/serverpack-command.ts';
import { serveClient } from '../built-client.ts';
import { listenOn } from '../listen.ts';
import { nodeWorkers } from '../spawn-worker.ts';
import { type Exposure, exposureOf } from './exposure.ts';
import { lockFolder } from './folder-lock.ts';
import { HostedPack, type PackJudge } from './hosted-pack.ts';
import { joinUrls, refusalOf } from './hosts.ts';
import { LINE_LIMITS } from './line.ts';
import { Lobby } from './lobby.ts';
import { nameCommand } from './names.ts';
import { openWorld, type WorldOptions } from './open-world.ts';
import { operatorToken, prepareFolder } from './server-folder.ts';
import { PROPERTIES_FILE, parseSettings } from './settings.ts';
import { startTicking } from './tick-loop.ts';

export interface DedicatedOptions extends WorldOptions {
  /** The folder of the built client. */
  readonly client: string;
  readonly judge: PackJudge;
  /** These two override server.properties. */
  readonly host?: string;
  readonly port?: number;
}

export interface DedicatedServer {
  /** This machine's first. */
  readonly urls: readonly string[];
  readonly token: string;
  /** As the console. */
  run(command: string): Promise<Outcome>;
  /** Tells the players, saves, and lets go of the port and the folder. Then rejects if anything is unsaved. */
  stop(): Promise<void>;
}

/** How long clients get to read why they are disconnected. */
const FAREWELL_MS = 1000;

export async function startDedicatedServer(options: DedicatedOptions): Promise<DedicatedServer> {
  const { folder, log, warn } = options;
  const client = serveClient(options.client, (html) => html.replace('</head>', `<meta name="${SERVER_META}"></head>`));
  prepareFolder(folder);
  const { settings, warnings } = parseSettings(readFileSync(join(folder, PROPERTIES_FILE)));
  for (const warning of warnings) warn(warning);
  const exposure = exposureOf(folder, { ...settings, host: options.host ?? settings.host }, warn);

  /** Run last to first, whether the start fails or the server stops. */
  const undo: (() => unknown)[] = [await lockFolder(folder)];
  async function release(): Promise<void> {
    for (const step of undo.splice(0).reverse()) await step();
  }

  try {
    const pusher = new PackPusher({
      requiresPack: settings.requiresPack,
      onResponse(name, { id, action, cause }) {
        log(`${name}, pack ${id}: ${action}`);
        if (cause !== undefined) warn(`The pack fails for ${name}. ${cause}`);
      },
    });
    const spawn = nodeWorkers(() => new Worker(new URL('./filter-worker.ts', import.meta.url)));
    const filters = new WorkerPool(spawn, { size: 1 });
    undo.push(() => filters.close());
    const game = await openWorld(options, settings, {
      extraCommands: [serverpackCommand(pusher), nameCommand((name) => lobby.freeName(name))],
      runner: dataRunner(filters),
    });
    const token = operatorToken(folder);
    const lobby: Lobby = new Lobby({
      ...settings,
      token,
      claims: game.names,
      savesSettled: () => game.savesSettled,
      log,
      admit: (guest) => pusher.admit(guest, () => game.join(guest)),
    });

    const hosted = settings.pack && offerPack(settings.pack, pusher, options);
    undo.push(() => hosted?.stop());
    await hosted?.start();
    if (settings.requiresPack && !pusher.hasJoinPack)
      warn(`The pack is required, so nobody can join until it is mended${hosted ? '' : ' and the server restarted'}.`);

    const server = serve(
      exposure,
      lobby,
      (request, response) => hosted?.serve(request, response) || client(request, response),
    );
    const { host } = exposure;
    const port = await listenOn(server, options.port ?? settings.port, host);
    undo.push(
      () => game.save(),
      startTicking(() => game.tick()),
      () => close(server),
      () => lobby.kickAll('The server has stopped.'),
    );
    const stop = async (): Promise<void> => {
      await release();
      if (game.saveTrouble !== undefined) throw new Error(`The last changes are not saved: ${game.saveTrouble}`);
    };
    return { urls: joinUrls(host, port), token, run: (command) => game.run(command), stop };
  } catch (error) {
    await release();
    throw error;
  }
}

/** Sets the pack that joining players are sent. Returns its host, if it is a file or folder of ours. */
function offerPack(pack: PackPush, pusher: PackPusher, options: DedicatedOptions): HostedPack | undefined {
  const { folder, judge, log, warn } = options;
  if (/^https?:\/\/\S+$/i.test(pack.url) && URL.canParse(pack.url)) pusher.setJoinPack(pack);
  else if (lstatSync(resolve(folder, pack.url), { throwIfNoEntry: false })) {
    return new HostedPack(folder, pack.url, {
      judge,
      onTrouble: warn,
      onRestored: () => log(`${pack.url} is again as it was last sent.`),
      onVersion(version) {
        log(`Hosting ${pack.url}, SHA-1 ${version.hash}`);
        pusher.setJoinPack({ ...pack, ...version });
      },
    });
  } else warn(`resource-pack is neither an http(s) address nor a file or folder in ${folder}: ${pack.url}`);
  return undefined;
}

function serve({ allowedHosts }: Exposure, lobby: Lobby, answer: RequestListener): Server {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: LINE_LIMITS.messageBytes, clientTracking: false });
  const server = createServer((request, response) => {
    const refusal = refusalOf(request.headers, allowedHosts);
    if (refusal === undefined) answer(request, response);
    else response.writeHead(403, { 'Content-Type': 'text/plain' }).end(`${refusal}\n`);
  });
  return server.on('upgrade', (request, socket, head) => {
    const { host, origin = `http://${host}` } = request.headers;
    if (request.url === SOCKET_PATH && refusalOf(request.headers, allowedHosts) === undefined) {
      sockets.handleUpgrade(request, socket, head, (webSocket) => lobby.greet(webSocket, origin));
    } else socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n');
  });
}

function close(server: Server): Promise<unknown> {
  return new Promise((closed) => {
    setTimeout(closed, FAREWELL_MS).unref();
    server.close(closed).closeAllConnections();
  });
}
