import { mkdirSync, mkdtempSync, readdirSync, renameSync, rmdirSync, rmSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import type { PackFile, PackOptions } from '../zpak/pack.ts';

/** Throws unless there is nothing at this path, or an empty folder. */
export function checkNewFolder(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats && !stats.isDirectory()) throw new Error(`${path} is a file. Name a new folder, or a .zip.`);
  if (stats && readdirSync(path).length > 0) throw new Error(`${path} is not empty. Name a new folder, or remove it.`);
}

/** Makes a folder of these files, which takes its name only if all went well. */
export async function writeFolder(
  path: string,
  files: readonly PackFile[],
  { signal, onProgress }: Pick<PackOptions, 'signal' | 'onProgress'>,
): Promise<void> {
  const scratch = mkdtempSync(join(dirname(resolve(path)), '.restitch-'));
  // `mkdtemp` gives a folder that only its owner may read.
  const root = join(scratch, 'new');
  const progress = { filesDone: 0, files: files.length, bytesDone: 0 };
  try {
    for (const file of files) {
      signal?.throwIfAborted();
      const location = join(root, file.path);
      if (!location.startsWith(root + sep)) throw new Error(`${file.path} would lie outside ${path}.`);
      mkdirSync(dirname(location), { recursive: true });
      // Two names that a file system takes for one must not cost a file.
      await writeFile(location, await file.content(), { flag: 'wx' });
      progress.filesDone++;
      progress.bytesDone += statSync(location).size;
      onProgress?.({ ...progress });
    }
    if (statSync(path, { throwIfNoEntry: false })) rmdirSync(path);
    renameSync(root, path);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
