import type { References } from '../../assets/listener.ts';
import { LISTENERS } from '../../assets/listeners.ts';
import type { Id } from '../../core/identifier.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Loaded } from '../../reload/reload.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import { isMerged, listenersOf } from '../advice/claims.ts';

/** A gallery, and the entry that it opens at. */
export interface Place {
  readonly gallery: string;
  readonly start?: Id;
}

export function galleriesOf(loaded: Loaded): Readonly<Record<string, () => References | Promise<References>>> {
  return Object.assign(
    {},
    ...LISTENERS.filter(loaded.has).map((listener) => listener.galleries?.(loaded.valueOf(listener), loaded)),
  );
}

/** The files on which a pack has an effect. An image stands for its `.mcmeta`. */
export function filesChangedBy(snapshot: Snapshot, pack: string): Set<Id> {
  const counts = (id: Id): boolean =>
    snapshot.get(id)?.pack === pack || (isMerged(id) && snapshot.stack(id).some((copy) => copy.pack === pack));
  const withoutSuffix = (id: Id): Id => (id.endsWith(METADATA_SUFFIX) ? id.slice(0, -METADATA_SUFFIX.length) : id);
  return new Set(snapshot.idsOf(pack).filter(counts).map(withoutSuffix));
}

/** A gallery's entries that are made from one of the files. */
export async function entriesUsing(loaded: Loaded, gallery: string, files: ReadonlySet<Id>): Promise<Id[]> {
  const found = new Set<Id>();
  await forEachSliced(await galleriesOf(loaded)[gallery](), ([entry, used]) => {
    if (used.some((file) => files.has(file))) found.add(entry);
  });
  return [...found];
}

/** Where some files can be seen or heard: in the first of `galleries` that uses one, or else that has their listener's name. */
export async function placeOfFiles(
  loaded: Loaded,
  galleries: readonly string[],
  files: ReadonlySet<Id>,
): Promise<Place | undefined> {
  for (const gallery of galleries) {
    const [start] = await entriesUsing(loaded, gallery, files);
    if (start) return { gallery, start };
  }
  const kinds = new Set([...files].flatMap(listenersOf).map(({ name }) => name));
  const gallery = galleries.find((name) => kinds.has(name));
  return gallery ? { gallery } : undefined;
}
