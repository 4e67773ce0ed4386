import { HostSilentError, HttpSourceError } from './errors.ts';

/** A server that sends nothing for this long counts as gone. */
const SILENCE_MS = 30_000;

/** The page's or worker's origin; Node has none, and blocks nothing. */
function pageOrigin(): string | undefined {
  return globalThis.origin;
}

export function parseHttpUrl(url: string | URL): URL {
  const base = globalThis.location?.href;
  const parsed = URL.canParse(url, base) ? new URL(url, base) : undefined;
  if (parsed?.protocol !== 'http:' && parsed?.protocol !== 'https:') {
    throw new HttpSourceError('bad-url', `"${url}" is not an http:// or https:// address.`);
  }
  if (parsed.username || parsed.password) {
    throw new HttpSourceError('bad-url', 'A browser cannot fetch an address that holds a user name or password.');
  }
  return parsed;
}

export interface Patience {
  readonly signal?: AbortSignal;
  readonly silenceMs?: number;
}

type TakeChunk = (chunk: Uint8Array<ArrayBuffer>) => unknown;

export interface Reply {
  readonly status: number;
  readonly headers: Headers;
  /** Undefined as soon as the body is seen to be longer than `limit`. */
  body(limit: number): Promise<Uint8Array<ArrayBuffer> | undefined>;
  /** The same, a chunk at a time. Resolves to the length. */
  stream(limit: number, take: TakeChunk): Promise<number | undefined>;
}

/**
 * Hands `use` the reply to one request, then drops whatever is left of it.
 * `Range: bytes=A-B` is the only header sent: any other, `If-Range` included, would cost a CORS preflight.
 */
export async function requestHttp<T>(
  url: URL,
  { method = 'GET', range, signal, silenceMs = SILENCE_MS }: Patience & { method?: 'GET' | 'HEAD'; range?: string },
  use: (reply: Reply) => Promise<T>,
): Promise<T> {
  const connection = new AbortController();
  const disconnect = (): void => connection.abort();

  async function waitFor<V>(step: Promise<V>, explain: (cause: unknown) => Error | Promise<Error>): Promise<V> {
    const timer = setTimeout(disconnect, silenceMs);
    try {
      return await step;
    } catch (cause) {
      const error = connection.signal.aborted ? new HostSilentError(url.host, silenceMs) : await explain(cause);
      signal?.throwIfAborted();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  async function stream(response: Response, limit: number, take: TakeChunk): Promise<number | undefined> {
    if (Number(response.headers.get('Content-Length')) > limit) return undefined;
    const reader = response.body?.getReader();
    let length = 0;
    while (reader) {
      const { done, value } = await waitFor(reader.read(), (cause) => unreachable(url, cause));
      if (done) break;
      length += value.length;
      if (length > limit) return undefined;
      await take(value);
    }
    return length;
  }

  async function readBody(response: Response, limit: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const chunks: Uint8Array<ArrayBuffer>[] = [];
    const length = await stream(response, limit, (chunk) => chunks.push(chunk));
    if (length === undefined) return undefined;
    const bytes = new Uint8Array(length);
    let at = 0;
    for (const chunk of chunks) {
      bytes.set(chunk, at);
      at += chunk.length;
    }
    return bytes;
  }

  signal?.throwIfAborted();
  signal?.addEventListener('abort', disconnect);
  try {
    // The browser's cache could answer one range from an old copy of the file and the next from the new one.
    const response = await waitFor(
      fetch(url, {
        method,
        headers: range ? { Range: `bytes=${range}` } : {},
        cache: 'no-store',
        signal: connection.signal,
      }),
      (cause) => diagnose(url, cause, connection.signal),
    );
    return await use({
      status: response.status,
      headers: response.headers,
      body: (limit) => readBody(response, limit),
      stream: (limit, take) => stream(response, limit, take),
    });
  } finally {
    signal?.removeEventListener('abort', disconnect);
    disconnect();
  }
}

function unreachable(url: URL, cause: unknown): HttpSourceError {
  const message = `${url.host} cannot be reached, or stopped answering. Check the address and your connection.`;
  return new HttpSourceError('unreachable', message, { cause });
}

/** Browsers let an https page fetch from these over plain http. */
const LOOPBACK = /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|\[::1\])$/;

/** A browser gives the same bare TypeError for all three failures. */
async function diagnose(url: URL, cause: unknown, signal: AbortSignal): Promise<HttpSourceError> {
  const origin = pageOrigin();
  if (origin === undefined) return unreachable(url, cause);
  if (origin.startsWith('https:') && url.protocol === 'http:' && !LOOPBACK.test(url.hostname)) {
    const message = `The browser blocks ${url} as mixed content: this page is https and that address is http. Use an https address.`;
    return new HttpSourceError('mixed-content', message, { cause });
  }
  try {
    // CORS does not apply to this request, whose reply is opaque: it only shows that the server is there.
    const { type } = await fetch(url, { method: 'HEAD', mode: 'no-cors', cache: 'no-store', signal });
    if (type !== 'opaque') return unreachable(url, cause);
  } catch {
    return unreachable(url, cause);
  }
  const message = `${url.host} answers, but CORS blocks this page from reading ${url}. Check the address; if it is right, the server must send "Access-Control-Allow-Origin: *".`;
  return new HttpSourceError('cors', message, { cause });
}
