import { mapConcurrently } from '../core/concurrency.ts';
import { chunksOf } from '../packs/contents.ts';
import type { FileStamp, Folder, FolderChange, FolderChild, FolderWatch } from '../packs/folder/folder.ts';

/** Each call crosses to the browser's process. This many at once hide that, without flooding the page with replies. */
const CALLS_AT_ONCE = 32;

/** A folder that the user dropped or picked. */
export function handleFolder(root: FileSystemDirectoryHandle): Folder {
  /** A handle names a path, not a file, so it outlasts a write-then-rename, and spares a lookup for each read. */
  const files = new Map<string, FileSystemFileHandle>();
  const directories = new Map<string, FileSystemDirectoryHandle>([['', root]]);

  async function handleAt<Handle>(
    path: string,
    known: Map<string, Handle>,
    find: (parent: FileSystemDirectoryHandle, name: string) => Promise<Handle>,
  ): Promise<Handle> {
    const slash = path.lastIndexOf('/');
    const handle =
      known.get(path) ?? (await find(await directoryAt(path.slice(0, Math.max(slash, 0))), path.slice(slash + 1)));
    known.set(path, handle);
    return handle;
  }

  function directoryAt(path: string): Promise<FileSystemDirectoryHandle> {
    return handleAt(path, directories, (parent, name) => parent.getDirectoryHandle(name));
  }

  async function fileAt(path: string): Promise<File | undefined> {
    const handle = handleAt(path, files, (parent, name) => parent.getFileHandle(name));
    const file = await ifPresent(handle.then((found) => found.getFile()));
    if (!file) files.delete(path);
    return file;
  }

  async function walk(path: string, found: string[]): Promise<void> {
    const below: string[] = [];
    for await (const [name, handle] of (await directoryAt(path)).entries()) {
      const childPath = `${path}/${name}`;
      if (handle.kind === 'file') files.set(childPath, handle);
      else directories.set(childPath, handle);
      (handle.kind === 'file' ? found : below).push(childPath);
    }
    await mapConcurrently(below, CALLS_AT_ONCE, (child) => ifPresent(walk(child, found)));
  }

  async function stampsAt(path: string): Promise<FileStamp[]> {
    const file = await fileAt(path);
    if (file) return [{ path, size: file.size, modified: file.lastModified }];
    const found: string[] = [];
    await ifPresent(walk(path, found));
    return (await mapConcurrently(found, CALLS_AT_ONCE, stampsAt)).flat();
  }

  async function readFile(path: string, tries = 3): Promise<Uint8Array<ArrayBuffer> | undefined> {
    const file = await fileAt(path);
    try {
      return file && new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      // A File is a snapshot, which cannot be read once the file has been saved again.
      if (tries > 1) return readFile(path, tries - 1);
      throw error;
    }
  }

  return {
    async children() {
      const children: FolderChild[] = [];
      for await (const { name, kind } of root.values()) children.push({ name, isDirectory: kind === 'directory' });
      return children;
    },
    scan: async (paths) => (await mapConcurrently(paths, CALLS_AT_ONCE, stampsAt)).flat(),
    read: (paths) => mapConcurrently(paths, CALLS_AT_ONCE, (path) => readFile(path)),
    async *stream(path) {
      const file = await fileAt(path);
      if (!file) throw new Error(`${path} was removed while it was being read.`);
      yield* chunksOf(file.stream());
    },
    watch: self.FileSystemObserver && ((names, onChange) => observe(directoryAt, names, onChange)),
  };
}

function observe(
  directoryAt: (path: string) => Promise<FileSystemDirectoryHandle>,
  names: readonly string[],
  onChange: (change: FolderChange) => void,
): FolderWatch {
  const Observer = self.FileSystemObserver as NonNullable<Window['FileSystemObserver']>;
  const watches = ['', ...names].map((name) => {
    const pathOf = (steps: readonly string[]): string => (name ? [name, ...steps] : steps).join('/');
    const observer = new Observer((records) => {
      const lost = records.some(({ type, relativePathComponents }) => {
        return type === 'unknown' || type === 'errored' || (type !== 'modified' && relativePathComponents.length === 0);
      });
      const paths = records.flatMap(({ relativePathComponents: to, relativePathMovedFrom: from }) => [to, from ?? []]);
      onChange(lost ? 'unknown' : paths.filter((steps) => steps.length > 0).map(pathOf));
    });
    return {
      observer,
      ready: directoryAt(name).then((handle) => observer.observe(handle, { recursive: name !== '' })),
    };
  });
  return {
    ready: Promise.all(watches.map(({ ready }) => ready)).then(() => {}),
    stop() {
      for (const { observer, ready } of watches) Promise.allSettled([ready]).then(() => observer.disconnect());
    },
  };
}

/** Undefined if nothing of the kind asked for is at the path. A TypeError is a name that the browser will not open. */
export async function ifPresent<Result>(lookup: Promise<Result>): Promise<Result | undefined> {
  try {
    return await lookup;
  } catch (error) {
    if (['NotFoundError', 'TypeMismatchError', 'TypeError'].includes((error as Error).name)) return undefined;
    throw error;
  }
}
