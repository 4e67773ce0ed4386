import { LayeredMap } from '../core/layered-map.ts';
import { forEachSliced } from '../core/time-slice.ts';
import { hashBytes, hashToHex, initHash } from '../zpak/hash.ts';
import { fileAt, type PackFile, type PackFiles } from './pack-files.ts';

interface MemoryFile extends PackFile {
  readonly bytes: Uint8Array;
}

export interface MemoryFiles extends PackFiles {
  readonly files: LayeredMap<MemoryFile>;
}

/** Files held in memory, keyed by content. With `earlier`, an edit of it, in which undefined removes a path. */
export async function memoryFiles(
  contents: Iterable<readonly [path: string, bytes: Uint8Array | undefined]>,
  earlier?: MemoryFiles,
): Promise<MemoryFiles> {
  await initHash();
  const base = earlier?.files ?? LayeredMap.of<MemoryFile>();
  const edits = new Map<string, MemoryFile | undefined>();
  await forEachSliced(contents, ([path, bytes]) => {
    const file = bytes && { path, size: bytes.length, key: hashToHex(hashBytes(bytes)), bytes };
    edits.set(path, file?.key === base.get(path)?.key ? base.get(path) : file);
  });
  const files = base.with(edits);
  return {
    files,
    read: async (paths) =>
      paths.map((path) => {
        const { bytes, size } = fileAt(files, path);
        return { bytes: new Uint8Array(bytes), method: 'store', size };
      }),
  };
}
