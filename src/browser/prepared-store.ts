import { clear, createStore, get, promisifyRequest } from 'idb-keyval';
import type { PreparedStore } from '../reload/prepared.ts';

/** About three stacks of 64-pixel art. */
const MOST_BYTES = 256 * 2 ** 20;
/** Writing waits until the reload and the first picture are likely to be over. */
const QUIET_MS = 3000;

/** Beside each record, under a key of its own, so that all can be listed without their pixels. */
interface Use {
  readonly key: string;
  readonly bytes: number;
  readonly at: number;
}

const database = createStore('restitch-prepared', 'prepared');
const useKey = (key: string): string => `use/${key}`;

/** Resolves to whether there was anything to forget. */
export async function forgetPrepared(): Promise<boolean> {
  const count = await database('readonly', (store) => promisifyRequest(store.count()));
  await clear(database);
  return count > 0;
}

/** A worker's. The records that were used longest ago make room, but never for others of the same visit. */
export function openPreparedStore(): PreparedStore {
  const opened = performance.timeOrigin;
  const waiting = new Map<string, { readonly record: unknown; readonly bytes: number }>();
  const used = new Set<string>();
  let waitingBytes = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function write(store: IDBObjectStore): Promise<void> {
    const [records, touched, at] = [[...waiting], new Set(used), Date.now()];
    waiting.clear();
    used.clear();
    waitingBytes = 0;
    const stored: Use[] = await promisifyRequest(store.getAll(IDBKeyRange.lowerBound(useKey(''))));
    for (const use of stored) if (touched.has(use.key)) store.put({ ...use, at }, useKey(use.key));
    const old = stored.filter((use) => use.at < opened && !touched.has(use.key)).sort((a, b) => a.at - b.at);
    let room = stored.reduce((left, { bytes }) => left - bytes, MOST_BYTES);
    for (const [key, { record, bytes }] of records) {
      while (bytes > room && old.length > 0) {
        const evicted = old.shift() as Use;
        store.delete(evicted.key);
        store.delete(useKey(evicted.key));
        room += evicted.bytes;
      }
      if (bytes > room) break;
      room -= bytes;
      store.put(record, key);
      store.put({ key, bytes, at } satisfies Use, useKey(key));
    }
    await promisifyRequest(store.transaction);
  }

  function writeLater(): void {
    clearTimeout(timer);
    // Whether storage is full or its lists are damaged, an empty store is the cure.
    timer = setTimeout(() => database('readwrite', write).catch(forgetPrepared).catch(console.warn), QUIET_MS);
  }

  return {
    get(key) {
      used.add(key);
      writeLater();
      return get(key, database);
    },
    put(key, record, bytes) {
      if (waitingBytes + bytes > MOST_BYTES / 2) return;
      waitingBytes += bytes;
      waiting.set(key, { record: structuredClone(record), bytes });
      writeLater();
    },
  };
}
