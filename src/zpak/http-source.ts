import { ArchiveChangedError, HostSilentError, HttpSourceError } from './errors.ts';
import { HEADER, MAX_BYTES_IN_MEMORY } from './format.ts';
import { hashBytes, hashToHex, initHash } from './hash.ts';
import { type Patience, parseHttpUrl, type Reply, requestHttp } from './http-request.ts';
import type { RangeSource } from './range-source.ts';

export interface HttpSource extends RangeSource {
  /** Names this version of the remote file: it differs once the file has been replaced. */
  readonly identity: string;
  /** False if the server ignored Range, so that the whole file was downloaded. */
  readonly ranged: boolean;
}

export interface HttpOptions {
  /** Ends the opening, and every later read. */
  readonly signal?: AbortSignal;
  /** A server that sends nothing for this long counts as gone. 30,000 by default. */
  readonly silenceMs?: number;
  /** The most to download from a server that ignores Range. 512 MiB by default. */
  readonly maxDownloadBytes?: number;
}

/** Small, so that little is fetched that nobody asked for, but worth more than a request's own headers. */
const MERGE_GAP = 16 * 1024;
/** A browser fails requests outright once thousands are pending, and time spent queued would count as silence. */
const PARALLEL_REQUESTS = 6;

/** A file on any static host. Throws `HttpSourceError`, and from reads also `ArchiveChangedError`. */
export async function httpSource(address: string | URL, options: HttpOptions = {}): Promise<HttpSource> {
  const url = parseHttpUrl(address);
  const { maxDownloadBytes = MAX_BYTES_IN_MEMORY, ...patience } = options;
  await initHash();

  async function download(reply: Reply): Promise<Uint8Array<ArrayBuffer>> {
    const bytes = await reply.body(maxDownloadBytes);
    if (bytes) return bytes;
    const limit = `${Math.ceil(maxDownloadBytes / 2 ** 20)} MiB`;
    const message = `${url.host} ignores Range requests, and ${url} is past the limit of ${limit} for a whole download.`;
    throw new HttpSourceError('too-large', message);
  }

  const first = await requestHttp(url, { range: `0-${HEADER.end - 1}`, ...patience }, async (reply) => {
    // Only an empty file has no byte 0.
    if (reply.status === 416) return { reply, bytes: new Uint8Array(0) };
    checkStatus(url, reply);
    return { reply, bytes: reply.status === 206 ? await reply.body(HEADER.end) : await download(reply) };
  });
  if (!first.bytes) throw wrongRange(url);
  const ranged = first.reply.status === 206;
  const version = versionOf(first.reply);
  const size = ranged ? (contentRange(first.reply)?.total ?? (await askSize(url, patience))) : first.bytes.length;
  let whole = ranged ? undefined : first.bytes;

  async function fetchRange(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
    if (whole) return whole.slice(offset, offset + length);
    return requestHttp(url, { range: `${offset}-${offset + length - 1}`, ...patience }, async (reply) => {
      const changed = (): Error => new ArchiveChangedError(url.href);
      if (reply.status === 416) throw changed();
      checkStatus(url, reply);
      const range = contentRange(reply);
      if (versionOf(reply) !== version || (range?.total ?? size) !== size) throw changed();
      if (reply.status === 200) {
        // Some CDNs honour Range only while they have the file cached.
        const bytes = await download(reply);
        if (bytes.length !== size) throw changed();
        whole = bytes;
        return whole.slice(offset, offset + length);
      }
      const bytes = await reply.body(length);
      if (!bytes || (range && (range.start !== offset || bytes.length < length))) throw wrongRange(url);
      if (bytes.length < length) throw changed();
      return bytes;
    });
  }

  const inTurn = limiter(PARALLEL_REQUESTS);
  return {
    size,
    ranged,
    mergeGap: MERGE_GAP,
    // A .zpak's header holds the hash of its index, which tells versions apart where the server's headers do not.
    identity: `${url} ${size} ${version} ${hashToHex(hashBytes(first.bytes))}`,
    read: async (offset, length) => (length === 0 ? new Uint8Array(0) : inTurn(() => fetchRange(offset, length))),
  };
}

function checkStatus(url: URL, { status }: Reply): void {
  if (status === 200 || status === 206) return;
  throw new HttpSourceError('bad-response', `${url} answered with HTTP status ${status}. Check the address.`);
}

function wrongRange(url: URL): HttpSourceError {
  return new HttpSourceError('bad-response', `${url.host} sent another part of ${url} than the one asked for.`);
}

/** Across origins, ETag is hidden unless the server exposes it; Last-Modified never is. */
function versionOf({ headers }: Reply): string {
  return headers.get('ETag')?.replace(/^W\//, '') ?? headers.get('Last-Modified') ?? '';
}

function contentRange({ headers }: Reply): { start: number; total: number } | undefined {
  const match = /^bytes (\d+)-\d+\/(\d+)$/i.exec(headers.get('Content-Range') ?? '');
  return match ? { start: Number(match[1]), total: Number(match[2]) } : undefined;
}

/** For when CORS hides Content-Range. Asking for a range keeps the server from reporting a compressed length. */
async function askSize(url: URL, patience: Patience): Promise<number> {
  const lengthBy = (method: 'GET' | 'HEAD'): Promise<number> =>
    requestHttp(url, { method, range: '0-', ...patience }, async (reply) => {
      checkStatus(url, reply);
      const length = reply.headers.get('Content-Length');
      if (length !== null) return Number(length);
      const message = `${url.host} does not tell the size of ${url}. It must send "Access-Control-Expose-Headers: Content-Range".`;
      throw new HttpSourceError('bad-response', message);
    });
  // Signed addresses often allow only GET, which is dropped once its headers are in.
  return lengthBy('HEAD').catch((error) =>
    error instanceof HostSilentError ? Promise.reject(error) : lengthBy('GET'),
  );
}

/** Runs at most `width` tasks at once. Those waiting when one fails share its failure, as they share its server. */
function limiter(width: number): <T>(task: () => Promise<T>) => Promise<T> {
  const waiting: { resolve(): void; reject(error: unknown): void }[] = [];
  let running = 0;
  return async (task) => {
    if (running < width) running++;
    else await new Promise<void>((resolve, reject) => waiting.push({ resolve, reject }));
    try {
      return await task();
    } catch (error) {
      for (const { reject } of waiting.splice(0)) reject(error);
      throw error;
    } finally {
      const next = waiting.shift();
      if (next) next.resolve();
      else running--;
    }
  };
}
