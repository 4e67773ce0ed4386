import { createStore, get, promisifyRequest } from 'idb-keyval';
import * as v from 'valibot';
import { isFromLaterRelease } from '../core/later-release.ts';
import { writeTransaction } from './write-transaction.ts';

/** One attempt to get a pushed pack, as a line of the game's `downloads/log.json`. */
export interface DownloadEvent {
  readonly id: string;
  readonly url: string;
  /** ISO 8601. */
  readonly time: string;
  /** The one that was asked for. */
  readonly hash?: string;
  readonly file?: { readonly name: string; readonly size: number };
  readonly error?: 'download_failed' | 'no_access';
  /** The error in words, which the game does not log. */
  readonly cause?: string;
}

/** Pushed packs, named `<uuid>/<sha1>`, and the log of their downloads. */
export interface DownloadCache {
  read(name: string): Promise<Blob | undefined>;
  write(name: string, blob: Blob): Promise<void>;
  /** Marks a file as used just now. */
  touch(name: string): Promise<void>;
  trim(): Promise<void>;
  log(event: DownloadEvent): Promise<void>;
  /** Oldest first. */
  events(): Promise<DownloadEvent[]>;
}

const VERSION = 1;
const FILES_KEPT = 20;
const EVENTS_KEPT = 500;
const INDEX_KEY = 'index';
const fileKey = (name: string): string => `file/${name}`;

const INDEX = v.object({
  version: v.number(),
  /** When each file was last used. */
  times: v.fallback(v.record(v.string(), v.number()), () => ({})),
  log: v.fallback(v.array(v.custom<DownloadEvent>((event) => v.is(v.object({ url: v.string() }), event))), () => []),
});
type Index = v.InferOutput<typeof INDEX>;

function indexOf(stored: unknown): Index {
  if (isFromLaterRelease(stored, VERSION)) throw new Error('A later release of Restitch keeps its downloads here.');
  return v.parse(INDEX, v.is(INDEX, stored) ? stored : { version: VERSION });
}

/** The game's rule: every pack's newest file outlasts any pack's second newest, and among equals the oldest goes. */
export function filesToDelete(times: Readonly<Record<string, number>>, limit: number): string[] {
  const counts = new Map<string, number>();
  const newestFirst = Object.keys(times).sort((a, b) => times[b] - times[a]);
  const ranked = newestFirst.map((name) => {
    const [pack] = name.split('/');
    const rank = counts.get(pack) ?? 0;
    counts.set(pack, rank + 1);
    return { name, rank };
  });
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(limit)
    .map(({ name }) => name);
}

export function downloadCache(): DownloadCache {
  const database = createStore('restitch-downloads', 'records');

  function change(edit: (index: Index, store: IDBObjectStore) => void): Promise<void> {
    return writeTransaction(database, async (store) => {
      const index = indexOf(await promisifyRequest(store.get(INDEX_KEY)));
      edit(index, store);
      store.put(index, INDEX_KEY);
    });
  }

  return {
    read: async (name) => get(fileKey(name), database),
    write: (name, blob) =>
      change(({ times }, store) => {
        times[name] = Date.now();
        store.put(blob, fileKey(name));
      }),
    touch: (name) =>
      change(({ times }) => {
        times[name] = Date.now();
      }),
    trim: () =>
      change(({ times }, store) => {
        for (const name of filesToDelete(times, FILES_KEPT)) {
          delete times[name];
          store.delete(fileKey(name));
        }
      }),
    log: (event) =>
      change((index) => {
        index.log = [...index.log, event].slice(-EVENTS_KEPT);
      }),
    events: async () => indexOf(await get(INDEX_KEY, database)).log,
  };
}
