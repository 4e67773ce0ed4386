import type { Problem } from '../core/problem.ts';
import { fileId, type Offer, PermissionLapsedError } from '../library/offer.ts';
import { isPackArchiveName } from '../packs/folder/detection.ts';
import { archiveSource, folderSource, type PackSource } from '../packs/pack-source.ts';
import { blobSource } from '../zpak/range-source.ts';
import { handleFolder } from './handle-folder.ts';

export async function checkPermission(handle: FileSystemHandle): Promise<void> {
  if ((await handle.queryPermission({ mode: 'read' })) !== 'granted') throw new PermissionLapsedError(handle.name);
}

/** Must be called inside a click. */
export async function renewPermission(handle: FileSystemHandle): Promise<void> {
  if ((await handle.requestPermission({ mode: 'read' })) === 'granted') return;
  throw new Error(`The browser was not allowed to read ${handle.name}.`);
}

export function handleSource(handle: FileSystemDirectoryHandle, problems?: readonly Problem[]): PackSource {
  const source = folderSource(handleFolder(handle), problems);
  // Asked only after a failure, to keep a call out of every save's way.
  async function explain(error: unknown): Promise<never> {
    await checkPermission(handle);
    throw (error as Error).name === 'NotFoundError'
      ? new Error(`${handle.name} was moved, renamed or deleted.`)
      : error;
  }
  return {
    ...source,
    open: (options) => source.open(options).catch(explain),
    openCover: () => source.openCover().catch(explain),
  };
}

/** The packs that lie directly in a `resourcepacks` folder. */
export async function packsIn(directory: FileSystemDirectoryHandle): Promise<Offer[]> {
  await checkPermission(directory);
  const found: Offer[] = [];
  for await (const [name, handle] of directory.entries()) {
    const named = { id: fileId(name), name, handle: directory };
    if (handle.kind === 'file') {
      if (isPackArchiveName(name)) found.push({ ...named, kind: 'archive', source: fileSource(handle) });
    } else if (await handle.getFileHandle('pack.mcmeta').catch(() => undefined)) {
      found.push({ ...named, kind: 'folder', source: handleSource(handle) });
    }
  }
  return found;
}

function fileSource(handle: FileSystemFileHandle): PackSource {
  return archiveSource({
    name: handle.name,
    async locate() {
      const file = await handle.getFile();
      return { bytes: blobSource(file), identity: `${file.size}-${file.lastModified}` };
    },
  });
}
