import { isServerPage } from '../../browser/net/server-page.ts';
import { storedSource } from '../../browser/stored-source.ts';
import { WorldStore } from '../../browser/world-store.ts';
import type { FileLocation } from '../../core/problem.ts';
import type { Library } from '../../library/library.ts';
import { fileId } from '../../library/offer.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { readJsonBytes } from '../../packs/unpack-file.ts';

/** A resource pack as it is now. Only the base has more than one layer. */
export async function filesOf(library: Library, pack: string): Promise<PackFiles[]> {
  const source = library.stack.offers?.packs.get(pack)?.source;
  if (source) return [(await source.open({})).files];
  return library.stack.base?.stacked.id === pack ? library.stack.base.stacked.layers.map(({ files }) => files) : [];
}

/** A server's data packs are out of the page's reach. */
async function dataFilesOf(pack: string): Promise<PackFiles | undefined> {
  if (isServerPage()) return undefined;
  const store = new WorldStore();
  const stored = (await store.packsOf((await store.current()).id)).find(({ entry }) => fileId(entry.name) === pack);
  return stored && (await storedSource(stored.entry, stored.content).open({})).files;
}

export async function readText(library: Library, { pack, path }: FileLocation): Promise<string | undefined> {
  const layer = (await filesOf(library, pack)).findLast(({ files }) => files.has(path)) ?? (await dataFilesOf(pack));
  return layer?.files.has(path) ? new TextDecoder().decode(await readJsonBytes(layer, path)) : undefined;
}
