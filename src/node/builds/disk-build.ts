import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import type { BuildInput, SaveFolder } from '../../formats/builds/build.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { openFileSource } from '../file-source.ts';

const ABSENT = ['ENOENT', 'ENOTDIR', 'ELOOP', 'ENAMETOOLONG', 'ERR_INVALID_ARG_VALUE'];

function ifAbsent(error: NodeJS.ErrnoException): undefined {
  if (!ABSENT.includes(error.code ?? '')) throw error;
}

/** Open only while a range is read, so that the game may write to it, replace it or delete it. */
async function fileAt(path: string | undefined): Promise<RangeSource | undefined> {
  const stats = path === undefined ? undefined : await stat(path).catch(ifAbsent);
  if (path === undefined || !stats?.isFile()) return undefined;
  return {
    size: stats.size,
    mergeGap: 64 * 1024,
    async read(offset, length) {
      const file = await openFileSource(path);
      return file.read(offset, length).finally(file.close);
    },
  };
}

/** A downloaded world may hold links, so whatever leads out of the folder counts as absent. */
function folderAt(root: string): SaveFolder {
  async function inside(path: string): Promise<string | undefined> {
    const real = await realpath(join(root, path)).catch(ifAbsent);
    return real === root || real?.startsWith(join(root, sep)) ? real : undefined;
  }
  return {
    async list(path) {
      const directory = await inside(path);
      const children = directory && (await readdir(directory, { withFileTypes: true }).catch(ifAbsent));
      const plain = (children || []).filter((child) => child.isFile() || child.isDirectory());
      return plain.map((child) => ({ name: child.name, isDirectory: child.isDirectory() }));
    },
    open: async (path) => fileAt(await inside(path)),
  };
}

/** A file or a folder, which is never written. Undefined if there is neither. */
export async function diskBuild(path: string): Promise<BuildInput | undefined> {
  const real = await realpath(path).catch(ifAbsent);
  if (real === undefined) return undefined;
  const name = basename(path);
  if ((await stat(real)).isDirectory()) return { name, folder: folderAt(real) };
  const file = await fileAt(real);
  return file && { name, file };
}
