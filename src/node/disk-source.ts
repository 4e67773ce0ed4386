import { statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { archiveSource, folderSource, type PackSource } from '../packs/pack-source.ts';
import { readArchiveRange, statArchive } from './disk-archive.ts';
import { type DiskFolderOptions, diskFolder } from './disk-folder.ts';
import { watchEntry } from './watch-tree.ts';

/** A read costs about as much as copying this many bytes. */
const MERGE_GAP = 64 * 1024;

/** A pack folder, zip, jar or .zpak on disk, which is watched while someone listens. Throws if nothing is there. */
export function diskSource(given: string, options: DiskFolderOptions = { rulesDirectory: '.' }): PackSource {
  const path = resolve(given);
  if (statSync(path).isDirectory()) return folderSource(diskFolder(path, options));
  return archiveSource({
    name: basename(path),
    async locate() {
      const { size, identity } = statArchive(path);
      const read = async (offset: number, length: number): Promise<Uint8Array<ArrayBuffer>> =>
        readArchiveRange(path, identity, offset, length);
      return { bytes: { size, mergeGap: MERGE_GAP, read }, identity };
    },
    watch: (onChange) => watchEntry(path, onChange),
  });
}
