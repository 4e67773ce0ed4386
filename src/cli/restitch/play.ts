import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { FaultError } from '../../core/problem.ts';
import { type GameVersion, haveSameFormats, LATEST_VERSION } from '../../core/versions.ts';
import { BUILT_CLIENT } from '../../node/built-client.ts';
import { diskSource } from '../../node/disk-source.ts';
import { PLAY_PORT, startPlayServer } from '../../node/play-server.ts';
import { loadPack } from '../../packs/load-pack.ts';
import { type PackOfKind, sharedVersions } from '../../packs/own-version.ts';
import type { Command } from '../program.ts';
import { printable } from '../terminal.ts';
import { findGame, GAME_OPTIONS, GAME_USAGE, type GameFlags } from './find-game.ts';
import { parsePort } from './port.ts';

interface PlayFlags extends GameFlags {
  readonly version?: string;
  readonly build?: string;
  readonly port?: string;
  readonly 'no-open'?: boolean;
}

export const playCommand: Command = {
  operands: ['[PACK...]'],
  options: {
    ...GAME_OPTIONS,
    version: { type: 'string' },
    build: { type: 'string' },
    port: { type: 'string' },
    'no-open': { type: 'boolean' },
  },
  optionsUsage: `${GAME_USAGE} [--version V] [--build FILE] [--port N] [--no-open]`,
  summary: 'Open the world with these folders and archives selected, the last on top, and watch them.',
  async run(packs, flags) {
    const { base, minecraft, version, build, port = String(PLAY_PORT), 'no-open': noOpen } = flags as PlayFlags;
    if (version !== undefined && minecraft === undefined) throw new Error('--version needs --minecraft.');
    if (build !== undefined) await (await import('./vet-build.ts')).vetBuild(build);
    const covers = await Promise.all(packs.filter(existsSync).map(coverOf));
    const opened = covers.flatMap(({ pack }) => pack ?? []);
    const declared = await sharedVersions(opened);
    const suits = (other: GameVersion): boolean => declared.some((each) => haveSameFormats(each, other));
    // A wrong jar is better refused here than by a page with nothing to show.
    const game = await findGame({ base, minecraft }, { version, paths: packs, suits });
    const installation = game?.installation;
    if (game && game.jar !== base) console.error(printable(`Playing ${game.version.id}, from ${game.jar}.`));
    for (const cover of covers) await vet(cover, game?.version ?? LATEST_VERSION);
    const { url } = await startPlayServer({
      client: BUILT_CLIENT,
      port: parsePort(port),
      packs,
      base,
      installation,
      build,
    });
    console.log(url);
    if (!noOpen) openInBrowser(url);
  },
};

/** A pack's metadata, or why it is no pack. */
interface Cover {
  readonly path: string;
  readonly pack?: PackOfKind;
  readonly fault?: string;
}

async function coverOf(path: string): Promise<Cover> {
  const source = diskSource(path);
  try {
    const { files, base } = await (source.openCover ?? source.open)();
    if (base) throw new Error(`${path} is a client jar. Name it with --base.`);
    return { path, pack: { files, trees: { assets: true, data: false } } };
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return { path, fault: error.message };
  }
}

/** A pack that will not load is served all the same, since the author may be about to mend it. */
async function vet({ path, pack, fault }: Cover, version: GameVersion): Promise<void> {
  const loaded = pack && (await loadPack({ id: path, files: pack.files, tree: 'assets', version }));
  const cause = loaded?.ok === false ? loaded.problem.message : fault;
  if (cause) console.error(printable(`${path} will not load. ${cause}`));
}

function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened. Open the address above in one.'))
    .unref();
}
