import { problemAt } from '../core/problem.ts';
import type { CatalogEntry, Content } from '../library/catalog.ts';
import { failingSource, fileId, type OfferSource } from '../library/offer.ts';
import { urlSource } from '../library/url-source.ts';
import { wrapperWarning } from '../packs/inspect.ts';
import { archiveSource } from '../packs/pack-source.ts';
import { blobSource } from '../zpak/range-source.ts';
import { handleSource } from './handle-sources.ts';

export function storedSource({ name, identity, wrapper }: CatalogEntry, content: Content | undefined): OfferSource {
  if (content === undefined) return failingSource(new Error(`The browser no longer holds ${name}. Add it again.`));
  if (typeof content === 'string') return urlSource(name, content);
  if (content instanceof Blob) {
    return archiveSource({ name, locate: async () => ({ bytes: blobSource(content), identity }) });
  }
  return handleSource(content, wrapper ? [problemAt({ pack: fileId(name), path: '' }, wrapperWarning(wrapper))] : []);
}

/** A browser may store a `File` as its path on the disk. What has passed through a stream is a copy. */
export function copyOf(file: File): Promise<Blob> {
  return new Response(file.stream()).blob();
}
