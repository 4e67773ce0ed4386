import type { PackSource } from '../packs/pack-source.ts';

/** A pack that the user can select, or a jar. The same object for as long as its source stays the same. */
export interface Offer {
  readonly id: string;
  readonly name: string;
  readonly kind: 'archive' | 'folder' | 'url' | 'bundled';
  readonly source: OfferSource;
  /** Set if it is in the catalog. */
  readonly identity?: string;
  /** Of one that was added by its address. */
  readonly url?: string;
  /** A server's: always selected, and pinned on top. */
  readonly pushed?: boolean;
  /** The folder whose permission it needs. */
  readonly handle?: FileSystemDirectoryHandle;
}

export interface OfferSource extends PackSource {
  /** Opens a remote pack while the user waits for it: a slow host gets more time than a reload gives, until `signal`. */
  connect?(signal: AbortSignal): Promise<unknown>;
}

export function fileId(name: string): string {
  return `file/${name}`;
}

export function nameOfId(id: string): string {
  return id.replace(/^file\//, '');
}

/** A stored handle needs the user's word again after the browser has restarted. */
export class PermissionLapsedError extends Error {
  constructor(name: string) {
    super(`The browser's permission to read ${name} has lapsed. Press Reconnect, or drop the folder again.`);
  }
}

/** Keeps the offers that are asked for again, with the indexes and watchers that their sources hold. */
export class OfferCache {
  #offers = new Map<string, Offer | Promise<Offer>>();

  renew(wanted: readonly (readonly [key: string, create: () => Offer | Promise<Offer>])[]): Promise<Offer[]> {
    const offers = wanted.map(([key, create]) => this.#offers.get(key) ?? create());
    this.#offers = new Map(wanted.map(([key], at) => [key, offers[at]]));
    return Promise.all(offers);
  }
}

/** Stands in for a source that cannot be had. */
export function failingSource(error: unknown): PackSource {
  return { open: () => Promise.reject(error), forget: () => {} };
}
