import type { UseStore } from 'idb-keyval';

/** In place of `QuotaExceededError`, to which Chromium gives no message. */
export class StorageFullError extends Error {
  constructor(cause: unknown) {
    super("The browser's storage for this page is full. Delete a pack or a world, and try again.", { cause });
  }
}

/** All or nothing, and alone among all tabs. `write` may await requests of its store, and nothing else. */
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
  }).catch((cause) => {
    throw cause?.name === 'QuotaExceededError' ? new StorageFullError(cause) : cause;
  });
}
