import type { Catalog, CatalogEntry, Content } from '../../browser/catalog.ts';
import type { UserStore } from '../../browser/user-store.ts';

/** A pack or jar that is to replace an installed one, but is stored only once it has loaded. */
export interface Trial {
  readonly slot: 'pack' | 'base';
  readonly entry: CatalogEntry;
  readonly content: Content;
}

export function withEntry(catalog: Catalog, { slot, entry }: Omit<Trial, 'content'>): Catalog {
  if (slot === 'base') return { ...catalog, base: entry };
  return { ...catalog, packs: [...catalog.packs.filter(({ name }) => name !== entry.name), entry] };
}

/** This tab's view of the catalog: what is stored, with its trials in the place of what they would replace. */
export class SavedPacks {
  readonly trials = new Set<Trial>();
  readonly #store: UserStore;
  #stored: Catalog;

  constructor(store: UserStore, stored: Catalog) {
    this.#store = store;
    this.#stored = stored;
  }

  get catalog(): Catalog {
    return [...this.trials].reduce(withEntry, this.#stored);
  }

  /** What the user added is read from the store's copy, which no later edit of the original can spoil. */
  async content(identity: string): Promise<Content | undefined> {
    const trial = [...this.trials].find(({ entry }) => entry.identity === identity);
    return trial?.content ?? this.#store.content(identity);
  }

  isOnTrial({ identity }: CatalogEntry): boolean {
    return [...this.trials].some(({ entry }) => entry.identity === identity);
  }

  async change(change: (catalog: Catalog) => Catalog, added?: ReadonlyMap<string, Content>): Promise<void> {
    this.#stored = await this.#store.changeCatalog(change, added);
  }

  async refresh(): Promise<void> {
    this.#stored = await this.#store.catalog();
  }
}
