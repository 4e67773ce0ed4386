import type { PackSource } from '../../packs/pack-source.ts';
import type { PackEntry } from '../../ui/model.ts';

/** A pack that the user can select. The same object for as long as its source stays the same. */
export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly kind: PackEntry['kind'];
  readonly source: PackSource;
  /** It is in the catalog. */
  readonly deletable?: boolean;
  /** A server's: always selected, and pinned on top. */
  readonly pushed?: boolean;
  /** The folder whose permission it needs. */
  readonly handle?: FileSystemDirectoryHandle;
}

export function fileId(name: string): string {
  return `file/${name}`;
}

/** Keeps the offers that are asked for again, with the indexes and watchers that their sources hold. */
export class OfferCache {
  #offers = new Map<string, Offer>();

  async renew(wanted: readonly (readonly [key: string, create: () => Offer | Promise<Offer>])[]): Promise<Offer[]> {
    const offers = await Promise.all(wanted.map(([key, create]) => this.#offers.get(key) ?? create()));
    this.#offers = new Map(wanted.map(([key], at) => [key, offers[at]]));
    return offers;
  }
}

/** Stands in for a source that cannot be had. */
export function failingSource(error: unknown): PackSource {
  return { open: () => Promise.reject(error), forget: () => {} };
}
