import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { VANILLA } from '../../core/built-in.ts';
import { deferred } from '../../core/deferred.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { dataOfJar, holdsUsableData } from '../../data/built-in.ts';
import { BUILT_CLIENT, builtInArchive } from '../../node/built-client.ts';
import { diskSource } from '../../node/disk-source.ts';
import { type DedicatedServer, startDedicatedServer } from '../../node/server/dedicated-server.ts';
import type { DataBase } from '../../node/server/disk-packs.ts';
import type { Command } from '../program.ts';
import { printable, STOP_SIGNALS } from '../terminal.ts';
import { findGame, GAME_OPTIONS, GAME_USAGE, type Game, type GameFlags } from './find-game.ts';
import { packJudge } from './pack-judge.ts';
import { parsePort } from './port.ts';

interface ServerFlags extends GameFlags {
  readonly host?: string;
  readonly port?: string;
  readonly 'safe-mode'?: boolean;
}

export const serverCommand: Command = {
  operands: ['DIR'],
  options: {
    ...GAME_OPTIONS,
    host: { type: 'string' },
    port: { type: 'string' },
    'safe-mode': { type: 'boolean' },
  },
  optionsUsage: `${GAME_USAGE} [--host ADDRESS] [--port N] [--safe-mode]`,
  summary: 'Run a world for several players, with the settings and data packs in DIR.',
  async run([folder], flags) {
    const { host, port, 'safe-mode': safeMode } = flags as ServerFlags;
    // Node would take an empty address for every network.
    if (host === '') throw new Error('--host needs an address, such as 0.0.0.0 for every network.');
    // A log on a full disk, or one whose reader has gone, must not end the world.
    for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error').on('error', () => {});
    /** The first line printed is the URL, so the rest waits for it. */
    const started = deferred();
    const tell = (print: (text: string) => void) => (text: string) =>
      void started.promise.then(() => print(printable(text)));
    const [log, warn] = [tell(console.log), tell(console.error)];

    const game = await findGame(flags);
    if (game && game.jar !== flags.base) warn(`Running as ${game.version.id}, over ${game.jar}.`);
    const server = await startDedicatedServer({
      port: port === undefined ? undefined : parsePort(port),
      base: await openBase(game, warn),
      folder: resolve(folder),
      client: BUILT_CLIENT,
      judge: packJudge(game?.jar),
      host,
      safeMode,
      log,
      warn,
    }).finally(() => setImmediate(started.resolve));
    const [url, ...others] = server.urls;
    console.log(url);
    for (const other of others) console.log(`On your network: ${other}`);
    console.log(`As an operator: ${url}?token=${server.token}`);
    console.log('Type commands here, or "stop".');

    await runConsole(server, log);
    // A client that has gone silent must not keep the process alive.
    await server.stop().finally(() => setTimeout(() => process.exit(), 100).unref());
  },
};

async function openBase(jar: Game | undefined, warn: (text: string) => void): Promise<DataBase> {
  if (jar && !holdsUsableData(jar))
    warn(`${jar.jar} has no data, so the built-in data is used, with any biomes and skies that it has.`);
  const { files } = await diskSource(builtInArchive(VANILLA)).open();
  return jar ? dataOfJar(jar, files) : { files, version: LATEST_VERSION };
}

/** Runs typed lines in order, until "stop" or a signal. The end of the input does not stop the server. */
async function runConsole(server: DedicatedServer, log: (text: string) => void): Promise<void> {
  const stopping = deferred<unknown>();
  for (const signal of STOP_SIGNALS) process.once(signal, stopping.resolve);
  const input = createInterface(process.stdin);
  async function readLines(): Promise<void> {
    for await (const line of input) {
      if (/^\s*\/?stop\s*$/.test(line)) return stopping.resolve(undefined);
      if (line.trim() !== '') for (const text of (await server.run(line.trim())).output) log(text);
    }
  }
  // Under nohup, reading fails.
  readLines().catch(() => {});
  await stopping.promise;
  input.close();
}
