import type { BridgeClient } from '../../browser/bridge-client.ts';
import type { Catalog, CatalogEntry } from '../../browser/catalog.ts';
import { packsIn } from '../../browser/handle-sources.ts';
import { VANILLA } from '../../core/built-in.ts';
import type { BaseSources } from '../../packs/base.ts';
import type { PackSource } from '../../packs/pack-source.ts';
import { type BridgedOffers, bridgeLister, NO_BRIDGED_OFFERS } from './bridged-offers.ts';
import { builtInOffers } from './built-in.ts';
import { failingSource, fileId, type Offer, OfferCache } from './offer.ts';
import type { SavedPacks } from './saved-packs.ts';
import { storedOffer } from './stored-offers.ts';

/** The three layers of `vanilla`. */
export interface BaseOffers extends BaseSources {
  readonly jar?: Offer;
}

export interface LinkedOffers {
  readonly name: string;
  readonly handle?: FileSystemDirectoryHandle;
  readonly offers: readonly Offer[];
  /** Why the folder could not be listed. */
  readonly failure?: unknown;
}

export interface Offers {
  readonly base: BaseOffers;
  readonly packs: ReadonlyMap<string, Offer>;
  /** The ids of the packs that the command line named, bottom first. */
  readonly named: readonly string[];
  readonly linked?: LinkedOffers;
  readonly pushed: readonly Offer[];
}

/** Gathers the packs of every source: the page's own, a linked folder's, the bridge's and the catalog's. */
export class OfferList {
  /** The command line's jar comes first, until the user chooses another base in this page. */
  base: 'bridged' | 'stored' | 'built_in' = 'bridged';
  /** The packs that the server has pushed, bottom first. */
  pushed: readonly Offer[] = [];
  readonly #saved: SavedPacks;
  readonly #builtIn = builtInOffers();
  readonly #listBridge: (() => Promise<BridgedOffers>) | undefined;
  readonly #stored = new OfferCache();
  readonly #found = new OfferCache();
  #bridged: BridgedOffers | undefined;
  #linked: (LinkedOffers & { readonly identity: string }) | undefined;

  constructor(saved: SavedPacks, bridge: BridgeClient | undefined) {
    this.#saved = saved;
    this.#listBridge = bridge && bridgeLister(bridge);
  }

  /** Folders are listed again only by a `rescan`. */
  async list({ rescan = false } = {}): Promise<Offers> {
    const { catalog } = this.#saved;
    const [stored] = await Promise.all([
      this.#listStored(catalog.base ? [catalog.base, ...catalog.packs] : catalog.packs),
      (rescan || !this.#bridged) && this.#rescanBridge(),
      (rescan || catalog.linked?.identity !== this.#linked?.identity) && this.#rescanLinked(catalog),
    ]);
    const bridged = this.#bridged ?? NO_BRIDGED_OFFERS;
    const storedJar = catalog.base && stored.shift();
    const all = [this.#builtIn, bridged.built_in, this.#linked?.offers ?? [], bridged.found, stored, bridged.named];
    const packs = new Map([...all.flat(), ...this.pushed].map((offer) => [offer.id, offer]));
    const take = (id: string): PackSource => {
      const { source } = packs.get(id) as Offer;
      packs.delete(id);
      return source;
    };
    const bridgedJar = this.base === 'bridged' ? bridged.base.at(0) : undefined;
    const base = {
      permanent: take('restitch'),
      art: take(VANILLA),
      jar: bridgedJar ?? (this.base === 'built_in' ? undefined : storedJar),
      assetIndex: bridgedJar && bridged.assetIndex,
    };
    return { base, packs, named: bridged.named.map(({ id }) => id), linked: this.#linked, pushed: this.pushed };
  }

  #listStored(entries: readonly CatalogEntry[]): Promise<Offer[]> {
    return this.#stored.renew(
      entries.map((entry) => [
        // Once a dropped file is stored, its copy takes over.
        `${entry.identity} ${entry.kind === 'archive' && this.#saved.isOnTrial(entry)}`,
        async () => storedOffer(entry, await this.#saved.content(entry.identity).catch(() => undefined)),
      ]),
    );
  }

  /** A bridge that has stopped keeps its last listing, whose packs then turn out to be out of reach. */
  async #rescanBridge(): Promise<void> {
    this.#bridged = (await this.#listBridge?.().catch(() => this.#bridged)) ?? NO_BRIDGED_OFFERS;
  }

  async #rescanLinked({ linked, selection }: Catalog): Promise<void> {
    if (!linked) {
      this.#linked = undefined;
      return;
    }
    const { name, identity } = linked;
    const handle = (await this.#saved.content(identity)) as FileSystemDirectoryHandle | undefined;
    try {
      if (!handle) throw new Error(`The browser no longer holds ${name}. Link it again.`);
      const offers = await this.#found.renew(
        (await packsIn(handle)).map(({ name, kind, create }) => [
          `${identity} ${kind} ${name}`,
          () => ({ id: fileId(name), name, kind, handle, source: create() }),
        ]),
      );
      this.#linked = { name, identity, handle, offers };
    } catch (failure) {
      // Any selected pack that no other source offers may be in there, and must stay selected.
      const names = selection.filter((id) => id.startsWith(fileId(''))).map((id) => id.slice(fileId('').length));
      const source = failingSource(failure);
      const offers = names.map((name): Offer => ({ id: fileId(name), name, kind: 'folder', handle, source }));
      this.#linked = { name, identity, handle, offers, failure };
    }
  }
}
