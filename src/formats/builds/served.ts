import type { RangeSource } from '../../zpak/range-source.ts';
import type { BuildInput, SaveFolder } from './build.ts';
import { BUILDS_PATH } from './served-names.ts';

/** A build that `restitch play` serves. Plain data. */
export interface ServedBuild {
  /** The same for as long as it lies at the same path. */
  readonly id: string;
  /** Of its file or folder. */
  readonly name: string;
  /** 'named' on the command line, or a 'save' of the game. */
  readonly role: 'named' | 'save';
  readonly kind: 'file' | 'folder';
  /** A save's own name, and when it was last played, in milliseconds since 1970. */
  readonly title?: string;
  readonly lastPlayed?: number;
}

/** Undefined for what is not there. */
async function ask(url: URL, init?: RequestInit): Promise<Response | undefined> {
  const response = await fetch(url, { ...init, cache: 'no-store' }).catch(() => {
    throw new Error(`"restitch play" no longer answers at ${url.host}. Start it again.`);
  });
  if (response.ok) return response;
  const cause = await response.text();
  if (response.status === 404) return undefined;
  throw new Error(cause || `${url.host} answered with HTTP status ${response.status}.`);
}

/** The named build first, and then the saves, the last played first. */
export async function listServedBuilds(origin: string): Promise<ServedBuild[]> {
  return ((await (await ask(new URL(BUILDS_PATH, origin)))?.json()) ?? []) as ServedBuild[];
}

/** Rejects if it is no longer served. */
export async function servedInput(origin: string, { id, name, kind }: ServedBuild): Promise<BuildInput> {
  const urlOf = (call: 'file' | 'list', path: string): URL =>
    new URL(`${BUILDS_PATH}/${call}?${new URLSearchParams({ id, path })}`, origin);

  async function open(path: string): Promise<RangeSource | undefined> {
    const url = urlOf('file', path);
    const head = await ask(url, { method: 'HEAD' });
    if (!head) return undefined;
    async function read(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> {
      if (length === 0) return new Uint8Array(0);
      const response = await ask(url, { headers: { Range: `bytes=${offset}-${offset + length - 1}` } });
      const bytes = response && new Uint8Array(await response.arrayBuffer());
      if (bytes?.length !== length) throw new Error(`${path || name} changed while it was being read.`);
      return bytes;
    }
    return { size: Number(head.headers.get('Content-Length')), mergeGap: 64 * 1024, read };
  }

  const list: SaveFolder['list'] = async (path) =>
    ((await (await ask(urlOf('list', path)))?.json()) ?? []) as Awaited<ReturnType<SaveFolder['list']>>;
  const file = kind === 'file' ? await open('') : undefined;
  if (file) return { name, file };
  if (kind === 'folder' && (await list('')).length > 0) return { name, folder: { list, open } };
  throw new Error(`"restitch play" no longer serves ${name}. Name it after --build, or drop it here.`);
}
