import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { RequestListener, Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { messageOf } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import type { PackFiles } from '../packs/pack-files.ts';
import { diskSource } from './disk-source.ts';

/** From dist/lib/node. */
export const BUILT_CLIENT = fileURLToPath(new URL('../../client', import.meta.url));

function pageOf(client: string): string {
  const page = join(client, 'index.html');
  if (!existsSync(page)) throw new Error(`There is no ${page}. Build the client first, with "npm run build".`);
  return page;
}

/** The path of a built-in pack's archive, whose name holds a hash. */
export function builtInArchive(name: string, client = BUILT_CLIENT): string {
  const assets = join(pageOf(client), '../assets');
  const file = readdirSync(assets).find((each) => each.startsWith(`${name}-`) && each.endsWith('.zpak'));
  if (file === undefined) throw new Error(`${assets} lacks the pack ${name}. Build the client again.`);
  return join(assets, file);
}

/** Refuses all but a client jar. */
export async function openJar(path: string): Promise<{ files: PackFiles; version: GameVersion }> {
  try {
    const { files, base } = await diskSource(path).open();
    if (!base) throw new Error('It is a pack, not a client jar. Name it without --base.');
    return { files, version: base };
  } catch (cause) {
    throw new Error(`${path} cannot be the base. ${messageOf(cause)}`, { cause });
  }
}

/** Serves the client's files. `mark` adds to the page what tells it who serves it. */
export function serveClient(client: string, mark: (html: string) => string): RequestListener {
  const page = pageOf(client);
  const files = sirv(client, { dev: true, etag: true });
  return (request, response) => {
    if (!/^\/(index\.html)?(\?|$)/.test(request.url ?? '')) return files(request, response);
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', 'Cache-Control': 'no-cache' });
    response.end(
      existsSync(page) ? mark(readFileSync(page, 'utf8')) : 'The client is being built. Refresh in a moment.',
    );
  };
}

/** Resolves to the port. It never moves on to a free one: the browser keeps packs by origin. */
export async function listenOn(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code !== 'EADDRINUSE') throw new Error(`Cannot listen on ${host}, port ${port} (${code}).`, { cause });
    const advice = 'Stop what uses it, or pass --port: the browser keeps your packs apart for each port.';
    throw new Error(`Port ${port} is in use. ${advice}`, { cause });
  }
  return (server.address() as AddressInfo).port;
}
