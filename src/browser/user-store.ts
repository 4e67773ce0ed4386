import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { messageOf } from '../core/problem.ts';
import { CATALOG_VERSION, type Catalog, type Content, EMPTY_CATALOG, entriesOf, parseCatalog } from './catalog.ts';

/** Everything that the user has put into the page, apart from worlds. */
export interface UserStore {
  /** Why nothing outlasts this tab, if that is so. */
  readonly unsaved?: { readonly cause: 'unavailable' | 'later_version'; readonly detail: string };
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
const CATALOG = 'catalog';
const OPTIONS = 'options';
const contentKey = (identity: string): string => `content/${identity}`;

export async function openUserStore(): Promise<UserStore> {
  try {
    const database = createStore(DATABASE, 'user');
    if (parseCatalog(await get(CATALOG, database))) return persistentStore(database);
    return memoryStore({ cause: 'later_version', detail: '' });
  } catch (error) {
    const cause = (error as Error).name === 'VersionError' ? 'later_version' : 'unavailable';
    return memoryStore({ cause, detail: messageOf(error) });
  }
}

function persistentStore(database: UseStore): UserStore {
  const tabs = new BroadcastChannel(DATABASE);

  /** Reads and writes in one transaction, which IndexedDB runs alone among all tabs. */
  async function rewrite<Result>(key: string, write: (old: unknown, store: IDBObjectStore) => Result): Promise<Result> {
    const result = await database('readwrite', async (store) => {
      const finished = new Promise((resolve, reject) => {
        store.transaction.oncomplete = resolve;
        store.transaction.onabort = () => reject(store.transaction.error);
      });
      const written = promisifyRequest(store.get(key)).then((old) => write(old, store));
      written.catch(() => store.transaction.error ?? store.transaction.abort());
      return (await Promise.all([written, finished]))[0];
    });
    tabs.postMessage(key);
    return result;
  }

  return {
    catalog: async () => understood(await get(CATALOG, database)),
    changeCatalog: (change, added = new Map()) =>
      rewrite(CATALOG, (stored, store) => {
        const old = understood(stored);
        const catalog = change(old);
        const kept = new Set(entriesOf(catalog).map((entry) => entry.identity));
        for (const { identity } of entriesOf(old)) if (!kept.has(identity)) store.delete(contentKey(identity));
        for (const [identity, content] of added) if (kept.has(identity)) store.put(content, contentKey(identity));
        store.put({ ...catalog, version: CATALOG_VERSION }, CATALOG);
        return catalog;
      }),
    content: (identity) => get(contentKey(identity), database),
    options: () => get(OPTIONS, database),
    changeOptions: (changes) =>
      rewrite(OPTIONS, (old, store) => {
        store.put({ ...(typeof old === 'object' ? old : {}), ...changes, version: CATALOG_VERSION }, OPTIONS);
      }),
    onOtherTabWrote: (listener) => tabs.addEventListener('message', listener),
  };
}

function understood(stored: unknown): Catalog {
  const catalog = parseCatalog(stored);
  if (!catalog) throw new Error('A later release of Restitch has saved your packs since this page opened. Refresh it.');
  return catalog;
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
