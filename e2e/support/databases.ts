/** The page's databases, each with its one store. */
const STORES = { restitch: 'user', 'restitch-worlds': 'records', 'restitch-downloads': 'records' };

/** `{ database: [[key, value], ...] }` as JSON text, in which a blob is `{ base64 }` and a map `{ mapped }`. */
export function dumpDatabases(page) {
  return page.evaluate(async (stores) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
    const dump = {};
    for (const { name } of await indexedDB.databases()) {
      const database = await result(indexedDB.open(name));
      const store = database.transaction(stores[name]).objectStore(stores[name]);
      const [keys, values] = await Promise.all([result(store.getAllKeys()), result(store.getAll())]);
      dump[name] = keys.map((key, at) => [key, values[at] instanceof Map ? { mapped: [...values[at]] } : values[at]]);
      database.close();
    }
    const blobs = new Map();
    JSON.stringify(dump, (_, value) => (value instanceof Blob ? void blobs.set(value) : value));
    for (const blob of blobs.keys()) blobs.set(blob, { base64: (await blob.bytes()).toBase64() });
    return JSON.stringify(dump, (_, value) => blobs.get(value) ?? value);
  }, STORES);
}

/** Adds the records of such a text. With `replace`, the databases that it names keep no others. */
export function fillDatabases(page, dump, { replace = false } = {}) {
  return page.evaluate(
    async ([stores, text, clear]) => {
      // No function here has a name: tsx, which runs the benchmarks, would wrap it in a helper that the page lacks.
      const databases = JSON.parse(text, (_, value) =>
        value?.base64 ? new Blob([Uint8Array.fromBase64(value.base64)]) : value,
      );
      for (const [name, records] of Object.entries(databases)) {
        const request = indexedDB.open(name);
        request.addEventListener('upgradeneeded', () => request.result.createObjectStore(stores[name]));
        await new Promise((resolve) => request.addEventListener('success', resolve));
        const transaction = request.result.transaction(stores[name], 'readwrite');
        if (clear) transaction.objectStore(stores[name]).clear();
        for (const [key, value] of records)
          transaction.objectStore(stores[name]).put(value?.mapped ? new Map(value.mapped) : value, key);
        await new Promise((resolve) => transaction.addEventListener('complete', resolve));
        request.result.close();
      }
    },
    [STORES, dump, replace],
  );
}
