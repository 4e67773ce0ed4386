import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { isFromLaterRelease } from '../core/later-release.ts';
import type { CatalogEntry, Content } from '../library/catalog.ts';
import type { WorldEntry, WorldStorage } from '../protocol/world-storage.ts';
import { writeTransaction } from './write-transaction.ts';

/** A data pack that was added to a world. */
export interface StoredPack {
  readonly entry: CatalogEntry;
  readonly content: Content;
}

/** The world of a first visit. */
export const FIRST_WORLD: WorldEntry = { id: 'first', name: 'New World', experiments: [] };

/** Of the keys, the list and the packs. A world's records have a version of their own. */
const VERSION = 1;
const LAYOUT = 'layout';
const CURRENT = 'current';
/** A list sorts after every string, so this holds each key that starts with these parts. */
const below = (...parts: string[]): IDBKeyRange => IDBKeyRange.bound(parts, [...parts, []]);

/**
 * The single-player worlds in IndexedDB. Nothing is opened until it is read. The keys are ['list', id],
 * ['world', id, 'records', key] and ['world', id, 'packs', name].
 */
export class WorldStore {
  readonly #unchecked = createStore('restitch-worlds', 'records');
  readonly #database: UseStore = (mode, use) =>
    this.#unchecked(mode, async (store) => {
      const layout = await promisifyRequest(store.get(LAYOUT));
      if (isFromLaterRelease(layout, VERSION)) {
        throw new Error('A later release of Restitch has saved your worlds, so they are left untouched.');
      }
      if (!layout && mode === 'readwrite') store.put({ version: VERSION }, LAYOUT);
      return use(store);
    });

  /** Oldest first. */
  async list(): Promise<WorldEntry[]> {
    const worlds = await this.#values<WorldEntry>(below('list'));
    return worlds.length > 0 ? worlds : [FIRST_WORLD];
  }

  /** The one that was opened last. */
  async current(): Promise<WorldEntry> {
    const worlds = await this.list();
    const id = await get<string>(CURRENT, this.#database);
    return worlds.find((world) => world.id === id) ?? worlds[0];
  }

  setCurrent(id: string): Promise<void> {
    return this.#write((store) => store.put(id, CURRENT));
  }

  async create(recipe: Omit<WorldEntry, 'id'>, packs: readonly StoredPack[]): Promise<WorldEntry> {
    const world = { ...recipe, id: `w${Date.now()}` };
    const worlds = [...(await this.list()), world];
    await this.#write((store) => {
      for (const each of worlds) store.put(each, ['list', each.id]);
      for (const pack of packs) store.put(pack, ['world', world.id, 'packs', pack.entry.name]);
    });
    return world;
  }

  delete(id: string): Promise<void> {
    return this.#write((store) => {
      store.delete(['list', id]);
      store.delete(below('world', id));
    });
  }

  packsOf(id: string): Promise<StoredPack[]> {
    return this.#values(below('world', id, 'packs'));
  }

  /** Takes the place of a pack of the same name. */
  addPack(id: string, pack: StoredPack): Promise<void> {
    return this.#write((store) => store.put(pack, ['world', id, 'packs', pack.entry.name]));
  }

  removePack(id: string, name: string): Promise<void> {
    return this.#write((store) => store.delete(['world', id, 'packs', name]));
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
        this.#write(async (store) => {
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

  async #values<Value>(range: IDBKeyRange): Promise<Value[]> {
    return this.#database('readonly', (store) => promisifyRequest<Value[]>(store.getAll(range)));
  }

  async #write(change: (store: IDBObjectStore) => unknown): Promise<void> {
    await writeTransaction(this.#database, change);
  }
}
