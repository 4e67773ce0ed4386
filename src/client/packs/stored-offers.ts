import type { CatalogEntry, Content } from '../../browser/catalog.ts';
import { handleSource } from '../../browser/handle-sources.ts';
import { problemAt } from '../../core/problem.ts';
import { wrapperWarning } from '../../packs/inspect.ts';
import { archiveSource, type PackSource } from '../../packs/pack-source.ts';
import { httpSource } from '../../zpak/http-source.ts';
import { blobSource } from '../../zpak/range-source.ts';
import { failingSource, fileId, type Offer } from './offer.ts';

/** A pack or a jar of the catalog. */
export function storedOffer(entry: CatalogEntry, content: Content | undefined): Offer {
  const { name, kind } = entry;
  return {
    id: fileId(name),
    name,
    kind: kind === 'copy' ? 'archive' : kind,
    source: storedSource(entry, content),
    deletable: true,
    handle: kind === 'folder' ? (content as FileSystemDirectoryHandle | undefined) : undefined,
  };
}

export function storedSource({ name, identity, wrapper }: CatalogEntry, content: Content | undefined): PackSource {
  if (content === undefined) return failingSource(new Error(`The browser no longer holds ${name}. Add it again.`));
  if (content instanceof Blob) {
    return archiveSource({ name, locate: async () => ({ bytes: blobSource(content), identity }) });
  }
  if (typeof content === 'string') {
    const locate = () => httpSource(content).then((bytes) => ({ bytes, identity: bytes.identity }));
    return archiveSource({ name, locate });
  }
  return handleSource(content, wrapper ? [problemAt({ pack: fileId(name), path: '' }, wrapperWarning(wrapper))] : []);
}
