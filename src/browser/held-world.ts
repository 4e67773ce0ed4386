import type { StoredPack } from '../library/catalog.ts';
import type { Rewrite, WorldEntry, WorldStorage } from '../protocol/world-storage.ts';
import type { WorldStore } from './world-store.ts';

/** The open world's storage. It remembers what is stored, so that a world deleted in another tab can still be kept. */
export class HeldWorld implements WorldStorage {
  readonly #store: WorldStore;
  #entry: WorldEntry;
  #records = new Map<string, unknown>();
  #packs: readonly StoredPack[] = [];

  constructor(store: WorldStore, entry: WorldEntry) {
    this.#store = store;
    this.#entry = entry;
    store.onChange(() => this.packs());
  }

  async readAll(): Promise<ReadonlyMap<string, unknown>> {
    const records = await this.#store.storageOf(this.#entry.id).readAll();
    this.#records = new Map(records);
    return records;
  }

  async update(rewrites: ReadonlyMap<string, Rewrite>): Promise<void> {
    const written = new Map<string, unknown>();
    const noting = [...rewrites].map(([key, rewrite]): [string, Rewrite] => [
      key,
      (stored) => written.set(key, rewrite(stored)).get(key),
    ]);
    await this.#store.storageOf(this.#entry.id).update(new Map(noting));
    for (const [key, record] of written) {
      if (record === undefined) this.#records.delete(key);
      else this.#records.set(key, record);
    }
  }

  /** As last seen, if the world is gone. Where storage is refused it still opens, and its save says why nothing is kept. */
  async packs(): Promise<readonly StoredPack[]> {
    this.#packs = (await this.#store.packsIfListed(this.#entry.id).catch(() => undefined)) ?? this.#packs;
    return this.#packs;
  }

  async addPack(pack: StoredPack): Promise<void> {
    await this.#store.addPack(this.#entry.id, pack);
    await this.packs();
  }

  /** Stores it all as a new world, to which the next save goes. */
  async keep(): Promise<WorldEntry> {
    this.#entry = await this.#store.create(this.#entry, this.#packs, this.#records);
    return this.#entry;
  }
}
