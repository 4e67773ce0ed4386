import type { CatalogEntry, Content, StoredPack } from './catalog.ts';
import { freeName, packNamed, withJar, withPack, withSamePack } from './installed.ts';
import { fileId } from './offer.ts';
import type { SavedCatalog } from './saved-catalog.ts';

export interface Installed {
  readonly id: string;
  readonly entry: CatalogEntry;
  /** 'same': that address or that folder was installed already. */
  readonly change: 'new' | 'update' | 'same';
}

/**
 * A file or folder with an installed pack's name updates it. An address is a pack of its own, whatever it ends in.
 * `isTaken` tells the names that it must leave to others.
 */
export async function storePack(
  saved: SavedCatalog,
  { entry: given, content }: StoredPack,
  isTaken: (name: string) => boolean,
): Promise<Installed> {
  const same = await installedFrom(saved, content);
  let entry = given;
  let change: Installed['change'] = same ? 'same' : 'new';
  await saved.change(
    (catalog) => {
      if (given.gameVersion) return withJar(catalog, given);
      const isInstalled = (name: string): boolean => packNamed(catalog, name) !== undefined;
      const isClaimed = (name: string): boolean => isTaken(name) || (given.kind === 'url' && isInstalled(name));
      const name = same?.name ?? freeName(given.name, isClaimed);
      // An address keeps its source, which a Cancel must leave in use.
      const isKept = same?.kind === 'url' && packNamed(catalog, name)?.identity === same.identity;
      entry = isKept ? same : { ...given, name };
      if (same) return withSamePack(catalog, entry);
      if (isInstalled(entry.name)) change = 'update';
      return withPack(catalog, entry);
    },
    new Map([[given.identity, content]]),
  );
  return { id: fileId(entry.name), entry, change };
}

async function installedFrom(saved: SavedCatalog, content: Content): Promise<CatalogEntry | undefined> {
  if (content instanceof Blob) return undefined;
  const kind = typeof content === 'string' ? 'url' : 'folder';
  for (const entry of saved.catalog.packs.filter((pack) => pack.kind === kind)) {
    const stored = await saved.content(entry.identity);
    if (typeof content === 'string') {
      if (stored === content) return entry;
    } else if (await content.isSameEntry(stored as FileSystemDirectoryHandle).catch(() => false)) return entry;
  }
  return undefined;
}
