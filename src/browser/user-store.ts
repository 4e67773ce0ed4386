import { createStore, get, getMany, promisifyRequest, type UseStore } from 'idb-keyval';
import { isFromLaterRelease } from '../core/later-release.ts';
import { messageOf } from '../core/problem.ts';
import { type Catalog, type CatalogEntry, type Content, EMPTY_CATALOG, entriesOf, parseCatalog } from './catalog.ts';
import { StorageFullError, writeTransaction } from './write-transaction.ts';

/** Everything that the user has put into the page, apart from worlds. */
export interface UserStore {
  /** Why nothing outlasts this tab, if that is so. */
  readonly unsaved?: { readonly cause: 'unavailable' | 'later_version'; readonly detail?: string };
  catalog(): Promise<Catalog>;
  /**
   * All or nothing, and on top of whatever another tab wrote meanwhile. `added` holds the contents of new entries, by
   * identity; those of entries that leave the catalog are deleted.
   */
  changeCatalog(change: (catalog: Catalog) => Catalog, added?: ReadonlyMap<string, Content>): Promise<Catalog>;
  content(identity: string): Promise<Content | undefined>;
  options(): Promise<unknown>;
  /** Sets only these options, so that another tab's stay. */
  changeOptions(changes: object): Promise<void>;
  onOtherTabWrote(listener: () => void): void;
}

const DATABASE = 'restitch';
/** Of the catalog and of the options. */
const VERSION = 1;
const CATALOG = 'catalog';
const OPTIONS = 'options';
const contentKey = (identity: string): string => `content/${identity}`;

export async function openUserStore(): Promise<UserStore> {
  try {
    const database = createStore(DATABASE, 'user');
    const records = await getMany([CATALOG, OPTIONS], database);
    const isLater = records.some((record) => isFromLaterRelease(record, VERSION));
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
          store.put({ ...catalog, version: VERSION }, CATALOG);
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
    content: (identity) => get(contentKey(identity), database),
    options: () => get(OPTIONS, database),
    changeOptions: (changes) =>
      write(async (store) => {
        const old = await read(store, OPTIONS);
        store.put({ ...(typeof old === 'object' ? old : {}), ...changes, version: VERSION }, OPTIONS);
      }),
    onOtherTabWrote: (listener) => tabs.addEventListener('message', listener),
  };
}

/** An entry whose content is gone counts as deleted. */
async function catalogIn(store: IDBObjectStore): Promise<Catalog> {
  const catalog = parseCatalog(await read(store, CATALOG));
  const keys = new Set(await promisifyRequest(store.getAllKeys()));
  const ifHeld = (entry?: CatalogEntry) => (entry && keys.has(contentKey(entry.identity)) ? entry : undefined);
  return {
    ...catalog,
    packs: catalog.packs.filter(ifHeld),
    base: ifHeld(catalog.base),
    linked: ifHeld(catalog.linked),
  };
}

async function read(store: IDBObjectStore, key: string): Promise<unknown> {
  const stored = await promisifyRequest(store.get(key));
  if (!isFromLaterRelease(stored, VERSION)) return stored;
  throw new Error('A later release of Restitch has saved here since this page opened. Refresh it.');
}

/** Lets the page work for as long as it is open, and leaves what is stored untouched. */
function memoryStore(unsaved: UserStore['unsaved']): UserStore {
  let catalog = EMPTY_CATALOG;
  const contents = new Map<string, Content>();
  return {
    unsaved,
    catalog: async () => catalog,
    async changeCatalog(change, added = new Map()) {
      catalog = change(catalog);
      for (const [identity, content] of added) contents.set(identity, content);
      return catalog;
    },
    content: async (identity) => contents.get(identity),
    options: async () => undefined,
    changeOptions: async () => {},
    onOtherTabWrote: () => {},
  };
}
