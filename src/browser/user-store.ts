import { createStore, get, getMany, promisifyRequest, type UseStore } from 'idb-keyval';
import { isFromLaterRelease } from '../core/later-release.ts';
import { messageOf } from '../core/problem.ts';
import { CATALOG_VERSION, type Catalog, entriesOf, keepingEntries, parseCatalog } from '../library/catalog.ts';
import { type CatalogStore, memoryCatalogStore } from '../library/saved-catalog.ts';
import { copyOf } from './stored-source.ts';
import { StorageFullError, writeTransaction } from './write-transaction.ts';

/** Everything that the user has put into the page, apart from worlds. */
export interface UserStore extends CatalogStore {
  /** Why nothing outlasts this tab, if that is so. */
  readonly unsaved?: { readonly cause: 'unavailable' | 'later_version'; readonly detail?: string };
  options(): Promise<unknown>;
  /** Sets only these options, so that another tab's stay. */
  changeOptions(changes: object): Promise<void>;
  onOtherTabWrote(listener: () => void): void;
}

const DATABASE = 'restitch';
const CATALOG = 'catalog';
const OPTIONS = 'options';
const VERSIONS = { [CATALOG]: CATALOG_VERSION, [OPTIONS]: 1 };
const contentKey = (identity: string): string => `content/${identity}`;

export async function openUserStore(): Promise<UserStore> {
  try {
    const database = createStore(DATABASE, 'user');
    const records = await getMany(Object.keys(VERSIONS), database);
    const isLater = Object.values(VERSIONS).some((version, at) => isFromLaterRelease(records[at], version));
    return isLater ? memoryStore({ cause: 'later_version' }) : persistentStore(database);
  } catch (error) {
    return memoryStore({ cause: 'unavailable', detail: messageOf(error) });
  }
}

function persistentStore(database: UseStore): UserStore {
  const tabs = new BroadcastChannel(DATABASE);

  async function write<Result>(change: (store: IDBObjectStore) => Promise<Result>): Promise<Result> {
    const result = await writeTransaction(database, change);
    tabs.postMessage(null);
    return result;
  }

  return {
    catalog: () => database('readonly', catalogIn),
    async changeCatalog(change, added = new Map()) {
      let removed: string[] = [];
      try {
        return await write(async (store) => {
          const old = await catalogIn(store);
          const catalog = change(old);
          const kept = new Set(entriesOf(catalog).map((entry) => entry.identity));
          removed = entriesOf(old).flatMap(({ identity }) => (kept.has(identity) ? [] : contentKey(identity)));
          for (const key of removed) store.delete(key);
          for (const [identity, content] of added) if (kept.has(identity)) store.put(content, contentKey(identity));
          store.put({ ...catalog, version: VERSIONS[CATALOG] }, CATALOG);
          return catalog;
        });
      } catch (error) {
        if (!(error instanceof StorageFullError) || removed.length === 0 || added.size > 0) throw error;
        // Full storage allows only transactions that put nothing, and deleting is the way out of it.
        return write((store) => {
          for (const key of removed) store.delete(key);
          return catalogIn(store);
        });
      }
    },
    async content(identity) {
      const key = contentKey(identity);
      const content = await get(key, database);
      if (!(content instanceof File)) return content;
      // Version 1 stored the dropped file itself. It serves as it is until there is room for its copy.
      const copy = await copyOf(content);
      const replace = async (store: IDBObjectStore): Promise<unknown> =>
        (await promisifyRequest(store.count(key))) > 0 && store.put(copy, key);
      await writeTransaction(database, replace).catch(console.warn);
      return copy;
    },
    options: () => get(OPTIONS, database),
    changeOptions: (changes) =>
      write(async (store) => {
        const old = await read(store, OPTIONS);
        store.put({ ...(typeof old === 'object' ? old : {}), ...changes, version: VERSIONS[OPTIONS] }, OPTIONS);
      }),
    onOtherTabWrote: (listener) => tabs.addEventListener('message', listener),
  };
}

/** An entry whose content is gone counts as deleted. */
async function catalogIn(store: IDBObjectStore): Promise<Catalog> {
  const catalog = parseCatalog(await read(store, CATALOG));
  const keys = new Set(await promisifyRequest(store.getAllKeys()));
  return keepingEntries(catalog, ({ identity }) => keys.has(contentKey(identity)));
}

async function read(store: IDBObjectStore, key: keyof typeof VERSIONS): Promise<unknown> {
  const stored = await promisifyRequest(store.get(key));
  if (!isFromLaterRelease(stored, VERSIONS[key])) return stored;
  throw new Error('A later release of Restitch has saved here since this page opened. Refresh it.');
}

/** Lets the page work for as long as it is open, and leaves what is stored untouched. */
function memoryStore(unsaved: UserStore['unsaved']): UserStore {
  return {
    ...memoryCatalogStore(),
    unsaved,
    options: async () => undefined,
    changeOptions: async () => {},
    onOtherTabWrote: () => {},
  };
}
