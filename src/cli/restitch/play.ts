import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { FaultError } from '../../core/problem.ts';
import { LATEST_VERSION } from '../../core/versions.ts';
import { findInstallation } from '../../node/bridge/installation.ts';
import { BUILT_CLIENT } from '../../node/built-client.ts';
import { diskSource } from '../../node/disk-source.ts';
import { openJar } from '../../node/open-jar.ts';
import { PLAY_PORT, startPlayServer } from '../../node/play-server.ts';
import { loadPack } from '../../packs/load-pack.ts';
import type { Command } from '../program.ts';
import { printable } from '../terminal.ts';
import { parsePort } from './port.ts';

interface PlayFlags {
  readonly base?: string;
  readonly minecraft?: string;
  readonly version?: string;
  readonly port?: string;
  readonly 'no-open'?: boolean;
}

export const playCommand: Command = {
  operands: ['[PACK...]'],
  options: {
    base: { type: 'string' },
    minecraft: { type: 'string' },
    version: { type: 'string' },
    port: { type: 'string' },
    'no-open': { type: 'boolean' },
  },
  optionsUsage: '[--base JAR] [--minecraft DIR [--version V]] [--port N] [--no-open]',
  summary: 'Open the world with these folders and archives selected, the last on top, and watch them.',
  async run(packs, flags) {
    const { base, minecraft, version, port = String(PLAY_PORT), 'no-open': noOpen } = flags as PlayFlags;
    if (version !== undefined && minecraft === undefined) throw new Error('--version needs --minecraft DIR.');
    const installation = minecraft === undefined ? undefined : findInstallation(minecraft, version);
    const jar = base ?? installation?.jar;
    // A wrong jar is better refused here than by a page with nothing to show.
    if (jar !== undefined) await openJar(jar);
    for (const path of packs.filter(existsSync)) await vet(path);
    const { url } = await startPlayServer({ client: BUILT_CLIENT, port: parsePort(port), packs, base, installation });
    console.log(url);
    if (!noOpen) openInBrowser(url);
  },
};

/** A pack that will not load is served all the same, since the author may be about to mend it. */
async function vet(path: string): Promise<void> {
  const source = diskSource(path);
  const warn = (cause: string): void => console.error(printable(`${path} will not load. ${cause}`));
  try {
    const { files, base } = await (source.openCover ?? source.open)();
    if (base) throw new Error(`${path} is a client jar. Name it with --base.`);
    const pack = await loadPack({ id: path, files, tree: 'assets', version: LATEST_VERSION });
    if (!pack.ok) warn(pack.problem.message);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    warn(error.message);
  }
}

function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened. Open the address above in one.'))
    .unref();
}
