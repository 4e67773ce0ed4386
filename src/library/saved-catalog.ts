import { type Catalog, type Content, EMPTY_CATALOG, entriesOf } from './catalog.ts';

export type CatalogChange = (catalog: Catalog) => Catalog;

export interface CatalogStore {
  catalog(): Promise<Catalog>;
  /**
   * All or nothing, and on top of whatever another tab wrote meanwhile. `added` holds the contents of new entries, by
   * identity; those of entries that leave the catalog are deleted.
   */
  changeCatalog(change: CatalogChange, added?: ReadonlyMap<string, Content>): Promise<Catalog>;
  content(identity: string): Promise<Content | undefined>;
}

export function memoryCatalogStore(): CatalogStore {
  let catalog = EMPTY_CATALOG;
  let contents = new Map<string, Content | undefined>();
  return {
    catalog: async () => catalog,
    async changeCatalog(change, added) {
      catalog = change(catalog);
      const identities = entriesOf(catalog).map(({ identity }) => identity);
      contents = new Map(identities.map((identity) => [identity, added?.get(identity) ?? contents.get(identity)]));
      return catalog;
    },
    content: async (identity) => contents.get(identity),
  };
}

/** This tab's view of the stored catalog. */
export class SavedCatalog {
  readonly content: CatalogStore['content'];
  readonly #store: CatalogStore;
  readonly #unsaved = new Set<CatalogChange>();
  #catalog: Catalog;

  constructor(store: CatalogStore, stored: Catalog) {
    this.#store = store;
    this.#catalog = stored;
    this.content = (identity) => store.content(identity);
  }

  get catalog(): Catalog {
    return this.#catalog;
  }

  /** What the user asked for. If it cannot be stored it rejects, and nothing has changed. */
  async change(change: CatalogChange, added?: ReadonlyMap<string, Content>): Promise<void> {
    const owed = [...this.#unsaved];
    this.#catalog = await this.#store.changeCatalog((stored) => applied([...owed, change], stored), added);
    for (const each of owed) this.#unsaved.delete(each);
  }

  /** What a reload found. A full disk must not stop a rollback, so this holds anyway, and goes with the next write. */
  async record(change: CatalogChange): Promise<void> {
    if (JSON.stringify(change(this.#catalog)) === JSON.stringify(this.#catalog)) return;
    await this.change(change).catch(() => {
      this.#unsaved.add(change);
      this.#catalog = change(this.#catalog);
    });
  }

  async refresh(): Promise<void> {
    this.#catalog = applied([...this.#unsaved], await this.#store.catalog());
  }
}

function applied(changes: readonly CatalogChange[], catalog: Catalog): Catalog {
  return changes.reduce((changed, change) => change(changed), catalog);
}
