import type { UseStore } from 'idb-keyval';
import { forgetPrepared } from './prepared-store.ts';

/** In place of `QuotaExceededError`, to which Chromium gives no message. */
export class StorageFullError extends Error {
  constructor(cause: unknown) {
    super("The browser's storage for this page is full. Delete a pack or a world, and try again.", { cause });
  }
}

/**
 * All or nothing, and alone among all tabs. `write` may await requests of its store, and nothing else. If storage is
 * full, what is only kept for speed makes room, and `write` runs again.
 */
export function writeTransaction<Result>(
  database: UseStore,
  write: (store: IDBObjectStore) => Result | Promise<Result>,
): Promise<Result> {
  return database('readwrite', async (store) => {
    const { transaction } = store;
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const written = (async () => write(store))();
    written.catch(() => transaction.error ?? transaction.abort());
    return (await Promise.all([written, finished]))[0];
  }).catch(async (cause) => {
    if (cause?.name !== 'QuotaExceededError') throw cause;
    if (await forgetPrepared().catch(() => false)) return writeTransaction(database, write);
    throw new StorageFullError(cause);
  });
}
