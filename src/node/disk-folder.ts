import { createReadStream, lstatSync, readdirSync, readFileSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FileStamp, Folder } from '../packs/folder/folder.ts';
import { checkSymlink } from './symlink-rules.ts';
import { watchTree } from './watch-tree.ts';

export interface DiskFolderOptions {
  /** The folder whose `allowed_symlinks.txt` decides which links are followed. Any other link rejects the call. */
  readonly rulesDirectory: string;
}

/** No path leads out of the folder but by an allowed link, and hidden root entries such as `.git` are left out. */
export function diskFolder(root: string, { rulesDirectory }: DiskFolderOptions): Required<Folder> {
  function statOf(path: string): Stats | undefined {
    const stats = ifPresent(() => lstatSync(path));
    if (!stats?.isSymbolicLink()) return stats;
    // Emacs marks a file with unsaved edits by a link beside it, which leads nowhere.
    if (basename(path).startsWith('.#')) return undefined;
    checkSymlink(path, rulesDirectory);
    return ifPresent(() => statSync(path));
  }

  /** Checks every step of the way. `directories` remembers the steps within one call. */
  function locate(path: string, directories: Set<string>): Stats | undefined {
    const steps = path.split('/');
    if (steps[0].startsWith('.') || steps.some((step) => !isPlainName(step))) return undefined;
    let directory = root;
    for (const step of steps.slice(0, -1)) {
      directory = join(directory, step);
      if (!directories.has(directory) && !statOf(directory)?.isDirectory()) return undefined;
      directories.add(directory);
    }
    return statOf(join(root, path));
  }

  function walk(path: string, stats: Stats | undefined, visit: (path: string, stats: Stats) => void): void {
    if (!stats || (stats.isDirectory() && leadsBack(join(root, path)))) return;
    visit(path, stats);
    if (!stats.isDirectory()) return;
    for (const name of ifPresent(() => readdirSync(join(root, path))) ?? []) {
      walk(`${path}/${name}`, statOf(join(root, path, name)), visit);
    }
  }

  function directoriesBelow(path: string): string[] {
    const found: string[] = [];
    walk(path, locate(path, new Set()), (below, stats) => stats.isDirectory() && found.push(below));
    return found;
  }

  return {
    children: async () =>
      readdirSync(root)
        .filter((name) => !name.startsWith('.'))
        .map((name) => ({ name, isDirectory: statOf(join(root, name))?.isDirectory() ?? false })),
    async scan(paths) {
      const stamps: FileStamp[] = [];
      const directories = new Set<string>();
      for (const start of paths) {
        walk(start, locate(start, directories), (path, stats) => {
          if (stats.isFile()) stamps.push({ path, size: stats.size, modified: stats.mtimeMs });
        });
      }
      return stamps;
    },
    async read(paths) {
      const directories = new Set<string>();
      return paths.map((path) =>
        locate(path, directories)?.isFile()
          ? ifPresent(() => new Uint8Array(readFileSync(join(root, path))))
          : undefined,
      );
    },
    async *stream(path) {
      if (!locate(path, new Set())?.isFile()) throw new Error(`${path} was removed while it was being read.`);
      yield* createReadStream(join(root, path), { highWaterMark: 2 ** 20 });
    },
    watch: (directories, onChange) => watchTree({ root, directories, directoriesBelow, onChange }),
  };
}

function isPlainName(name: string): boolean {
  return !['', '.', '..'].includes(name) && !(process.platform === 'win32' ? /[\\:\0]/ : /\0/).test(name);
}

/** Whether a directory is a link to one of its own ancestors, which a walk would follow without end. */
function leadsBack(directory: string): boolean {
  if (!ifPresent(() => lstatSync(directory))?.isSymbolicLink()) return false;
  const target = realpathSync(directory);
  for (let above = dirname(directory); above !== dirname(above); above = dirname(above)) {
    if (realpathSync(above) === target) return true;
  }
  return false;
}

function ifPresent<Result>(lookup: () => Result): Result | undefined {
  try {
    return lookup();
  } catch (error) {
    if (['ENOENT', 'ENOTDIR', 'EISDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}
