import { spawn } from 'node:child_process';
import { findInstallation } from '../../node/bridge/installation.ts';
import { BUILT_CLIENT, openJar } from '../../node/built-client.ts';
import { PLAY_PORT, startPlayServer } from '../../node/play-server.ts';
import type { Command } from '../program.ts';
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
    const { url } = await startPlayServer({ client: BUILT_CLIENT, port: parsePort(port), packs, base, installation });
    console.log(url);
    if (!noOpen) openInBrowser(url);
  },
};

function openInBrowser(url: string): void {
  const opener = { darwin: 'open', win32: 'explorer' }[process.platform as string] ?? 'xdg-open';
  spawn(opener, [url], { stdio: 'ignore', detached: true })
    .on('error', () => console.error('No browser could be opened. Open the address above in one.'))
    .unref();
}
