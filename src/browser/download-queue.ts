import { messageOf } from '../core/problem.ts';
import { MAX_PUSHED_BYTES, type PackPush, parseSha1 } from '../protocol/pushed-messages.ts';
import { parseHttpUrl, requestHttp } from '../zpak/http-request.ts';
import type { DownloadCache, DownloadEvent } from './download-cache.ts';
import { sha1Of } from './sha1.ts';

export interface Download {
  readonly blob: Blob;
  /** Its SHA-1. */
  readonly hash: string;
}

export interface DownloadOptions {
  readonly signal: AbortSignal;
  /** From 0 to 1; unset while that is not known. */
  onProgress(fraction?: number): void;
}

/** Gets one pack at a time, from the cache if its hash is there, and logs each attempt. */
export class DownloadQueue {
  readonly #cache: DownloadCache;
  #last: Promise<unknown>;

  /** The cache is trimmed now, and not again. Without it, packs are downloaded each time. */
  constructor(cache: DownloadCache, onNoCache: (error: unknown) => void) {
    this.#cache = cache;
    this.#last = cache.trim().catch(onNoCache);
  }

  download(push: PackPush, options: DownloadOptions): Promise<Download> {
    const download = this.#last.then(() => this.#attempt(push, options));
    this.#last = download.catch(() => {});
    return download;
  }

  async #attempt({ id, url, hash: given }: PackPush, options: DownloadOptions): Promise<Download> {
    options.signal.throwIfAborted();
    const hash = parseSha1(given);
    const log = (result: Pick<DownloadEvent, 'file' | 'error' | 'cause'>): Promise<void> =>
      this.#cache.log({ id, url, time: new Date().toISOString(), ...(hash && { hash }), ...result }).catch(() => {});

    try {
      const cached = hash ? await this.#cached(id, hash).catch(() => undefined) : undefined;
      const download = cached ?? (await fetchPack(url, options));
      if (hash && download.hash !== hash) {
        throw new Error(`The SHA-1 of ${url} is ${download.hash}, but the server announced ${hash}.`);
      }
      const name = `${id}/${download.hash}`;
      // A full or absent cache costs only the next download.
      await (cached ? this.#cache.touch(name) : this.#cache.write(name, download.blob)).then(
        () => log({ file: { name, size: download.blob.size } }),
        (error) => log({ error: 'no_access', cause: messageOf(error) }),
      );
      return download;
    } catch (error) {
      await log({ error: 'download_failed', cause: messageOf(error) });
      throw error;
    }
  }

  async #cached(id: string, hash: string): Promise<Download | undefined> {
    const blob = await this.#cache.read(`${id}/${hash}`);
    return blob && (await sha1Of(blob)) === hash ? { blob, hash } : undefined;
  }
}

function fetchPack(url: string, { signal, onProgress }: DownloadOptions): Promise<Download> {
  onProgress();
  return requestHttp(parseHttpUrl(url), { signal }, async ({ status, headers, stream }) => {
    if (status < 200 || status > 299) throw new Error(`${url} answered with HTTP status ${status}.`);
    const expected = Number(headers.get('Content-Length'));
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    let received = 0;
    const length = await stream(MAX_PUSHED_BYTES, (chunk) => {
      chunks.push(chunk);
      received += chunk.length;
      if (expected > 0) onProgress(Math.min(received / expected, 1));
    });
    if (length === undefined) {
      throw new Error(`${url} is past the limit of ${MAX_PUSHED_BYTES / 2 ** 20} MiB for a server's pack.`);
    }
    const blob = new Blob(chunks);
    return { blob, hash: await sha1Of(blob) };
  });
}
