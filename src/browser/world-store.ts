import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { isFromLaterRelease } from '../core/later-release.ts';
import type { StoredPack } from '../library/catalog.ts';
import { freeName } from '../library/installed.ts';
import type { WorldEntry, WorldStorage } from '../protocol/world-storage.ts';
import { writeTransaction } from './write-transaction.ts';

/** The world of a first visit. */
export const FIRST_WORLD: WorldEntry = { id: 'first', name: 'New World', experiments: [] };

/** Of the keys, the list and the packs. A world's records have a version of their own. */
const VERSION = 1;
const LAYOUT = 'layout';
const CURRENT = 'current';
const DATABASE = 'restitch-worlds';
/** A list sorts after every string, so this holds each key that starts with these parts. */
const below = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

/** Until a second world is made, the first is not written down. The list is never empty after that. */
async function listIn(store: IDBObjectStore): Promise<WorldEntry[]> {
  const worlds = await promisifyRequest<WorldEntry[]>(store.getAll(below('list')));
  return worlds.length > 0 ? worlds : [FIRST_WORLD];
}

async function isListed(store: IDBObjectStore, id: string): Promise<boolean> {
  return (await listIn(store)).some((world) => world.id === id);
}

/** Ids sort by age. */
function newId(taken: readonly WorldEntry[]): string {
  let time = Date.now();
  while (taken.some(({ id }) => id === `w${time}`)) time++;
  return `w${time}`;
}

/**
 * The single-player worlds in IndexedDB. Nothing is opened until it is read. The keys are ['list', id],
 * ['world', id, 'records', key] and ['world', id, 'packs', name].
 */
export class WorldStore {
  readonly #unchecked = createStore(DATABASE, 'records');
  readonly #changes = new BroadcastChannel(DATABASE);
  readonly #database: UseStore = (mode, use) =>
    this.#unchecked(mode, async (store) => {
      const layout = await promisifyRequest(store.get(LAYOUT));
      if (isFromLaterRelease(layout, VERSION)) {
        throw new Error('A later release of Restitch has saved your worlds, so they are left untouched.');
      }
      if (!layout && mode === 'readwrite') store.put({ version: VERSION }, LAYOUT);
      return use(store);
    });

  /** Called when another `WorldStore`, in any tab or worker, has changed the list or a world's packs. */
  onChange(listener: () => void): void {
    this.#changes.addEventListener('message', listener);
  }

  /** Oldest first. */
  async list(): Promise<WorldEntry[]> {
    return this.#database('readonly', listIn);
  }

  /** The one that was opened last. */
  async current(): Promise<WorldEntry> {
    const worlds = await this.list();
    const id = await get<string>(CURRENT, this.#database);
    return worlds.find((world) => world.id === id) ?? worlds[0];
  }

  setCurrent(id: string): Promise<void> {
    return this.#writeTo(id, (store) => void store.put(id, CURRENT));
  }

  create(
    recipe: Omit<WorldEntry, 'id'>,
    packs: readonly StoredPack[],
    records: ReadonlyMap<string, unknown> = new Map(),
  ): Promise<WorldEntry> {
    const created = writeTransaction(this.#database, async (store) => {
      const others = await listIn(store);
      const world = { ...recipe, id: newId(others) };
      for (const each of [...others, world]) store.put(each, ['list', each.id]);
      for (const pack of packs) store.put(pack, ['world', world.id, 'packs', pack.entry.name]);
      for (const [key, record] of records) store.put(record, ['world', world.id, 'records', key]);
      return world;
    });
    return this.#announced(created);
  }

  delete(id: string): Promise<void> {
    const deleted = writeTransaction(this.#database, async (store) => {
      const worlds = await listIn(store);
      store.delete(['list', id]);
      store.delete(below('world', id));
      if (worlds.some((world) => world.id !== id)) return;
      // An empty list would bring back the first world's id, to which a tab may still be saving.
      const blank = { ...FIRST_WORLD, id: newId(worlds) };
      store.put(blank, ['list', blank.id]);
    });
    return this.#announced(deleted);
  }

  async packsOf(id: string): Promise<StoredPack[]> {
    return (await this.packsIfListed(id)) ?? [];
  }

  /** Undefined if the world has been deleted. */
  async packsIfListed(id: string): Promise<StoredPack[] | undefined> {
    return this.#database('readonly', async (store) => {
      if (!(await isListed(store, id))) return undefined;
      return promisifyRequest<StoredPack[]>(store.getAll(below('world', id, 'packs')));
    });
  }

  /**
   * Takes the place of a pack of the same name, which it resolves with. An address is a pack of its own, whatever it
   * ends in, and so is one that is to be kept `apart`: such a pack is numbered.
   */
  async addPack(
    id: string,
    pack: StoredPack,
    { apart = false } = {},
  ): Promise<{ name: string; replaced?: StoredPack }> {
    const added = this.#writeTo(id, async (store) => {
      const packs = await promisifyRequest<StoredPack[]>(store.getAll(below('world', id, 'packs')));
      const named = (name: string): StoredPack | undefined => packs.find(({ entry }) => entry.name === name);
      const same = packs.find(({ content }) => content === pack.content);
      const isApart = apart || pack.entry.kind === 'url';
      const name = same?.entry.name ?? freeName(pack.entry.name, (other) => isApart && named(other) !== undefined);
      store.put({ entry: { ...pack.entry, name }, content: pack.content }, ['world', id, 'packs', name]);
      return { name, replaced: same ? undefined : named(name) };
    });
    return this.#announced(added);
  }

  removePack(id: string, name: string): Promise<void> {
    return this.#announced(this.#writeTo(id, (store) => void store.delete(['world', id, 'packs', name])));
  }

  storageOf(id: string): WorldStorage {
    const prefix = ['world', id, 'records'];
    return {
      readAll: () =>
        this.#database('readonly', async (store) => {
          const range = below(...prefix);
          const [keys, values] = await Promise.all([
            promisifyRequest(store.getAllKeys(range)),
            promisifyRequest(store.getAll(range)),
          ]);
          return new Map(keys.map((key, index) => [(key as string[])[prefix.length], values[index]]));
        }),
      update: (rewrites) =>
        this.#writeTo(id, async (store) => {
          const stored = await Promise.all(
            [...rewrites.keys()].map((key) => promisifyRequest(store.get([...prefix, key]))),
          );
          for (const [at, [key, rewrite]] of [...rewrites].entries()) {
            const record = rewrite(stored[at]);
            if (record === undefined) store.delete([...prefix, key]);
            else store.put(record, [...prefix, key]);
          }
        }),
    };
  }

  /** Rejects if the world is gone, so that nothing is written where nobody will look. */
  #writeTo<Result>(id: string, change: (store: IDBObjectStore) => Result | Promise<Result>): Promise<Result> {
    return writeTransaction(this.#database, async (store) => {
      if (!(await isListed(store, id))) throw new Error('This world was deleted in another tab.');
      return change(store);
    });
  }

  async #announced<Result>(write: Promise<Result>): Promise<Result> {
    const result = await write;
    this.#changes.postMessage(undefined);
    return result;
  }
}
