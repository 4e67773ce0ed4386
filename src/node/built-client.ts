import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

/** From dist/lib/cli, where the command is bundled. */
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
