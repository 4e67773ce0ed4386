import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { messageOf } from '../../core/problem.ts';
import { findInstallation } from '../../node/bridge/installation.ts';
import { diskSource } from '../../node/disk-source.ts';
import { PLAY_PORT, startPlayServer } from '../../node/play-server.ts';
import type { Command } from '../program.ts';

interface PlayFlags {
  readonly base?: string;
  readonly minecraft?: string;
  readonly version?: string;
  readonly port?: string;
  readonly 'no-open'?: boolean;
}

/** From dist/lib/cli/restitch. */
const CLIENT = fileURLToPath(new URL('../../../client', import.meta.url));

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
    if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Error(`--port must be from 0 to 65535, not "${port}".`);
    if (version !== undefined && minecraft === undefined) throw new Error('--version needs --minecraft DIR.');
    const installation = minecraft === undefined ? undefined : findInstallation(minecraft, version);
    await checkBase(base ?? installation?.jar);
    const { url } = await startPlayServer({ client: CLIENT, port: Number(port), packs, base, installation });
    console.log(url);
    if (!noOpen) openInBrowser(url);
  },
};

/** A wrong jar is better refused here than by a page with nothing to show. */
async function checkBase(path: string | undefined): Promise<void> {
  if (path === undefined) return;
  try {
    const { base } = await diskSource(path).open();
    if (!base) throw new Error('It is a pack, not a client jar. Name it without --base.');
  } catch (cause) {
    throw new Error(`${path} cannot be the base. ${messageOf(cause)}`, { cause });
  }
}

function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened. Open the address above in one.'))
    .unref();
}
