import { createStore, entries, promisifyRequest } from 'idb-keyval';
import type { WorldStorage } from '../protocol/world-storage.ts';

/** The single-player world in IndexedDB. Nothing is opened until it is read. */
export function worldStore(): WorldStorage {
  const database = createStore('restitch-worlds', 'records');
  return {
    readAll: async () => new Map(await entries<string, unknown>(database)),
    // One transaction, which IndexedDB runs alone among all tabs.
    update: (rewrites) =>
      database('readwrite', async (store) => {
        const stored = await Promise.all([...rewrites.keys()].map((key) => promisifyRequest(store.get(key))));
        // Every rewrite runs before the first put, so one that throws leaves nothing written.
        const records = [...rewrites].map(([key, rewrite], index) => ({ key, value: rewrite(stored[index]) }));
        for (const { key, value } of records) store.put(value, key);
        await promisifyRequest(store.transaction);
      }),
  };
}
