import { VANILLA } from '../core/built-in.ts';
import type { BaseSources } from '../packs/base.ts';
import type { BridgedPack } from '../packs/bridge/protocol.ts';
import type { PackSource } from '../packs/pack-source.ts';
import type { Catalog, CatalogEntry, Content } from './catalog.ts';
import { failingSource, fileId, nameOfId, type Offer, OfferCache, type OfferSource } from './offer.ts';
import type { SavedCatalog } from './saved-catalog.ts';

/** What the command that serves the page offers. */
export type BridgedOffers = Readonly<Record<BridgedPack['role'], readonly Offer[]>> & {
  readonly assetIndex?: PackSource;
};

/** Where packs come from. */
export interface PackOrigins extends Pick<BaseSources, 'fillsIn'> {
  /** `restitch` and `vanilla` among them. */
  readonly builtIn: readonly Offer[];
  listBridge?(): Promise<BridgedOffers>;
  storedSource(entry: CatalogEntry, content: Content | undefined): OfferSource;
  /** The packs that lie directly in a `resourcepacks` folder. */
  packsIn(folder: FileSystemDirectoryHandle): Promise<Offer[]>;
}

export interface LinkedOffers {
  readonly name: string;
  readonly handle?: FileSystemDirectoryHandle;
  readonly offers: readonly Offer[];
  /** Why the folder could not be listed. */
  readonly failure?: unknown;
}

export interface Offers {
  /** The layers of `vanilla`. */
  readonly base: BaseSources & { readonly jar?: Offer };
  /** The command line's, then the kept ones. */
  readonly jars: readonly Offer[];
  readonly packs: ReadonlyMap<string, Offer>;
  /** The ids of the packs that the command line named, bottom first. */
  readonly named: readonly string[];
  readonly linked?: LinkedOffers;
  readonly pushed: readonly Offer[];
}

const NO_BRIDGED_OFFERS: BridgedOffers = { named: [], found: [], built_in: [], base: [] };

/** Gathers the packs of every origin: the page's own, a linked folder's, the bridge's and the catalog's. */
export class OfferList {
  /** The command line's jar comes first, until the user chooses another base in this page. */
  prefersBridgedJar = true;
  /** The packs that the server has pushed, bottom first. */
  pushed: readonly Offer[] = [];
  readonly #saved: SavedCatalog;
  readonly #origins: PackOrigins;
  readonly #stored = new OfferCache();
  readonly #found = new OfferCache();
  #bridged: BridgedOffers | undefined;
  #linked: (LinkedOffers & { readonly identity: string }) | undefined;

  constructor(saved: SavedCatalog, origins: PackOrigins) {
    this.#saved = saved;
    this.#origins = origins;
  }

  /** Whether this name belongs to a pack that is not in the catalog. An installed pack hides a folder's. */
  isOfferedElsewhere(name: string): boolean {
    const { named, found } = this.#bridged ?? NO_BRIDGED_OFFERS;
    const linked = this.#linked?.failure ? [] : (this.#linked?.offers ?? []);
    const isInstalled = this.#saved.catalog.packs.some((pack) => pack.name === name);
    return [...named, ...(isInstalled ? [] : [...found, ...linked])].some((offer) => offer.name === name);
  }

  /** Of the catalog as it is when this resolves. Folders are listed again only by a `rescan`. */
  async list({ rescan = false } = {}): Promise<Offers> {
    const { catalog } = this.#saved;
    const [stored] = await Promise.all([
      this.#listStored(catalog),
      (rescan || !this.#bridged) && this.#rescanBridge(),
      (rescan || catalog.linked?.identity !== this.#linked?.identity) && this.#rescanLinked(catalog),
    ]);
    if (catalog !== this.#saved.catalog) return this.list();
    const bridged = this.#bridged ?? NO_BRIDGED_OFFERS;
    const jars = stored.splice(0, catalog.jars.length);
    const all = [this.#origins.builtIn, bridged.built_in, this.#linked?.offers ?? [], bridged.found, stored];
    const packs = new Map([...all.flat(), ...bridged.named, ...this.pushed].map((offer) => [offer.id, offer]));
    const take = (id: string): PackSource => {
      const { source } = packs.get(id) as Offer;
      packs.delete(id);
      return source;
    };
    const bridgedJar = this.prefersBridgedJar ? bridged.base.at(0) : undefined;
    const base = {
      permanent: take('restitch'),
      art: take(VANILLA),
      jar: bridgedJar ?? jars.find(({ identity }) => identity === catalog.jar),
      assetIndex: bridgedJar && bridged.assetIndex,
      fillsIn: this.#origins.fillsIn,
    };
    const named = bridged.named.map(({ id }) => id);
    return { base, jars: [...bridged.base, ...jars], packs, named, linked: this.#linked, pushed: this.pushed };
  }

  #listStored({ jars, packs }: Catalog): Promise<Offer[]> {
    const offerOf = async (entry: CatalogEntry): Promise<Offer> => {
      const { name, identity, kind } = entry;
      const content = await this.#saved.content(identity).catch(() => undefined);
      return {
        // Jars may share a name.
        id: jars.includes(entry) ? identity : fileId(name),
        name,
        identity,
        kind: kind === 'copy' ? 'archive' : kind,
        source: this.#origins.storedSource(entry, content),
        url: kind === 'url' ? (content as string | undefined) : undefined,
        handle: kind === 'folder' ? (content as FileSystemDirectoryHandle | undefined) : undefined,
      };
    };
    return this.#stored.renew(
      [...jars, ...packs].map((entry) => [`${entry.identity} ${entry.name}`, () => offerOf(entry)]),
    );
  }

  /** A bridge that has stopped keeps its last listing, whose packs then turn out to be out of reach. */
  async #rescanBridge(): Promise<void> {
    this.#bridged = (await this.#origins.listBridge?.().catch(() => this.#bridged)) ?? NO_BRIDGED_OFFERS;
  }

  async #rescanLinked({ linked, selection, loadedSelection, rollback }: Catalog): Promise<void> {
    if (!linked) {
      this.#linked = undefined;
      return;
    }
    const { name, identity } = linked;
    const handle = (await this.#saved.content(identity)) as FileSystemDirectoryHandle | undefined;
    try {
      if (!handle) throw new Error(`The browser no longer holds ${name}. Link it again.`);
      const found = await this.#origins.packsIn(handle);
      const offers = await this.#found.renew(
        found.map((offer) => [`${identity} ${offer.kind} ${offer.id}`, () => offer]),
      );
      this.#linked = { name, identity, handle, offers };
    } catch (failure) {
      // Any pack that no other origin offers may be in there, and must stay selected, or be there to restore.
      const ids = new Set([...selection, ...(rollback ? [...loadedSelection, ...rollback.cleared] : [])]);
      const names = [...ids].filter((id) => id.startsWith(fileId(''))).map(nameOfId);
      const source = failingSource(failure);
      const offers = names.map((name): Offer => ({ id: fileId(name), name, kind: 'folder', handle, source }));
      this.#linked = { name, identity, handle, offers, failure };
    }
  }
}
