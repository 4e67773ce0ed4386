import { describeProblem, FaultError } from '../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import type { GameVersion } from '../core/versions.ts';
import { type CatalogEntry, type Content, newIdentity, type StoredPack } from '../library/catalog.ts';
import { fileId } from '../library/offer.ts';
import { coverOf, scopeOf } from '../packs/folder/scope.ts';
import { findPackRoot } from '../packs/inspect.ts';
import { loadPack } from '../packs/load-pack.ts';
import { overlayDirectories } from '../packs/metadata/pack-metadata.ts';
import { type OpenedArchive, openArchive } from '../packs/open-archive.ts';
import { httpSource } from '../zpak/http-source.ts';
import { packToBytes } from '../zpak/pack.ts';
import { blobSource, type RangeSource } from '../zpak/range-source.ts';
import { handleFolder } from './handle-folder.ts';
import type { Incoming } from './incoming.ts';
import { copyOf } from './stored-source.ts';

type Opened = StoredPack & Pick<OpenedArchive, 'files' | 'base' | 'trees'>;
type OnProgress = (fraction: number) => void;

/** A pack or a client jar, ready to be stored. Rejects with the reason why it cannot be installed. */
export async function inspectIncoming(
  incoming: Incoming,
  version: GameVersion,
  onProgress: OnProgress = () => {},
): Promise<StoredPack> {
  const { entry, content, trees, files, base } = await open(incoming, onProgress);
  const tree = trees.data && !trees.assets ? 'data' : 'assets';
  const pack = base ? undefined : await loadPack({ id: fileId(entry.name), files, tree, version });
  if (pack?.ok === false) {
    throw new FaultError(pack.problem.code, describeProblem(pack.problem));
  }
  return {
    entry: base ? { ...entry, gameVersion: base.id } : entry,
    content: content instanceof File ? await copyOf(content) : content,
    trees,
  };
}

async function open(incoming: Incoming, onProgress: OnProgress): Promise<Opened> {
  const { name } = incoming;
  const identity = newIdentity();
  async function archive(kind: CatalogEntry['kind'], content: Content, bytes: RangeSource): Promise<Opened> {
    return { ...(await openArchive(bytes, { name, identity })), entry: { name, identity, kind }, content };
  }
  switch (incoming.kind) {
    case 'file':
      return archive('archive', incoming.file, blobSource(incoming.file));
    case 'url':
      return archive('url', incoming.url, await httpSource(incoming.url, { signal: incoming.signal }));
    case 'files': {
      const copy = await copyFolder(incoming.files, onProgress);
      return archive('copy', copy, blobSource(copy));
    }
    case 'handle':
      return openHandle(incoming.handle, { name, identity, kind: 'folder' });
  }
}

async function openHandle(dropped: FileSystemDirectoryHandle, entry: CatalogEntry): Promise<Opened> {
  const hasMetadata = await dropped.getFileHandle('pack.mcmeta').catch(() => undefined);
  const wrapper = hasMetadata ? '' : findPackRoot(await pathsBelow(dropped, 2));
  let handle = dropped;
  for (const step of wrapper.split('/').slice(0, -1)) handle = await handle.getDirectoryHandle(step);
  const folder = handleFolder(handle);
  const [files, { directories }] = await Promise.all([coverOf(folder), scopeOf(folder)]);
  const holds = async (tree: string): Promise<boolean> => {
    const inOverlay = async (name: string): Promise<unknown> =>
      (await handle.getDirectoryHandle(name)).getDirectoryHandle(tree);
    const overlays = directories.filter((name) => name !== 'assets' && name !== 'data');
    return directories.includes(tree) || (await Promise.allSettled(overlays.map(inOverlay))).some(isFulfilled);
  };
  const trees = { assets: await holds('assets'), data: await holds('data') };
  return { entry: wrapper ? { ...entry, wrapper } : entry, content: handle, files, trees };
}

function isFulfilled({ status }: PromiseSettledResult<unknown>): boolean {
  return status === 'fulfilled';
}

/** Enough of a folder to tell what it is. A directory that is not entered ends in "/". */
async function pathsBelow(directory: FileSystemDirectoryHandle, depth: number): Promise<string[]> {
  const paths: string[] = [];
  for await (const [name, handle] of directory.entries()) {
    if (handle.kind === 'file') paths.push(name);
    else for (const below of depth > 1 ? await pathsBelow(handle, depth - 1) : ['']) paths.push(`${name}/${below}`);
  }
  return paths;
}

/** For a browser without folder handles: the pack's files, as an archive. */
async function copyFolder(files: ReadonlyMap<string, File>, onProgress: OnProgress): Promise<Blob> {
  const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  const root = findPackRoot(files.keys());
  const metadata = files.get(`${root}pack.mcmeta`);
  const directories = ['assets', 'data', ...(metadata ? overlayDirectories(await bytesOf(metadata)) : [])];
  const inPack = [...files].filter(([path]) => {
    const [first, ...below] = path.slice(root.length).split('/');
    return path.startsWith(root) && (below.length === 0 || directories.includes(first));
  });
  const archive = await packToBytes(
    inPack.map(([path, file]) => ({
      path,
      async content() {
        if (sliceIsSpent()) await nextSlice();
        return bytesOf(file);
      },
    })),
    { onProgress: ({ filesDone, files }) => onProgress(filesDone / files) },
  );
  return new Blob([archive]);
}
