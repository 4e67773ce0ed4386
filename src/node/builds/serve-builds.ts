import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { LIMITS } from '../../core/limits.ts';
import { messageOf } from '../../core/problem.ts';
import { BUILDS_META, BUILDS_PATH } from '../../formats/builds/served-names.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { diskBuild } from './disk-build.ts';
import { type BuildOptions, listBuilds, sharedBuilds } from './list-builds.ts';

/** No other site may embed an answer, and none is ever a page. */
const HEADERS = {
  'Cache-Control': 'no-store',
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};
/** A zip's entry is read with its header. */
const LONGEST_RANGE = LIMITS.fileBytes + 2 ** 20;

function send(response: ServerResponse, status: number, type: string, body: string | Uint8Array, more = {}): void {
  response.writeHead(status, { ...HEADERS, 'Content-Type': type, ...more }).end(body);
}

const refuse = (response: ServerResponse, status: number, cause: string): void =>
  send(response, status, 'text/plain; charset=utf-8', cause);

async function sendRange(
  { method, headers }: IncomingMessage,
  response: ServerResponse,
  file: RangeSource,
): Promise<void> {
  const type = 'application/octet-stream';
  if (method === 'HEAD')
    return send(response, 200, type, '', { 'Content-Length': file.size, 'Accept-Ranges': 'bytes' });
  const [first, last] = (/^bytes=(\d+)-(\d+)$/.exec(headers.range ?? '') ?? []).slice(1).map(Number);
  if (!(first <= last && last < file.size && last - first < LONGEST_RANGE)) {
    return refuse(response, 416, 'The file has no such range. It may have changed while it was being read.');
  }
  const bytes = await file.read(first, last - first + 1);
  send(response, 206, type, bytes, { 'Content-Range': `bytes ${first}-${last}/${file.size}` });
}

export const hasBuilds = ({ build, installation }: BuildOptions): boolean => (build ?? installation) !== undefined;

/** Tells the page that there are builds. */
export function withBuildsMeta(html: string): string {
  return html.replace('</head>', `<meta name="${BUILDS_META}" content="${BUILDS_PATH}"></head>`);
}

/** Answers the requests of `formats/builds/served.ts`. One can name only a shared build, and a path inside it. */
export function serveBuilds(options: BuildOptions): RequestListener {
  let shared = sharedBuilds(options);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const json = (value: unknown): void => send(response, 200, 'application/json', JSON.stringify(value));
    if (request.method !== 'GET' && request.method !== 'HEAD') return refuse(response, 405, 'Builds are only read.');
    const { pathname, searchParams } = new URL(request.url ?? '', 'http://localhost');
    if (pathname === BUILDS_PATH) return json(await listBuilds(options));
    const [id, path] = [searchParams.get('id'), searchParams.get('path') ?? ''];
    if (!shared.some((each) => each.id === id)) shared = sharedBuilds(options);
    const share = shared.find((each) => each.id === id);
    const input = share && (await diskBuild(share.path));
    if (input && 'folder' in input && pathname === `${BUILDS_PATH}/list`) return json(await input.folder.list(path));
    const file = input && ('file' in input ? input.file : await input.folder.open(path));
    if (file && pathname === `${BUILDS_PATH}/file`) return sendRange(request, response, file);
    refuse(response, 404, 'There is no such file.');
  }

  return (request, response) => {
    answer(request, response).catch((error) => refuse(response, 500, messageOf(error)));
  };
}
