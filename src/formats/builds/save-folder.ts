import type { RangeSource } from '../../zpak/range-source.ts';
import type { SaveFolder } from './build.ts';

/** A folder whose files are all known by their paths, such as a zip's. */
export function listedFolder<Entry>(
  files: ReadonlyMap<string, Entry>,
  open: (entry: Entry) => RangeSource | Promise<RangeSource>,
): SaveFolder {
  /** By a directory's path: whether each of its children is one too. */
  const directories = new Map<string, Map<string, boolean>>();
  for (const file of files.keys()) {
    for (let path = file, isKnown = false; !isKnown && path !== ''; ) {
      const slash = path.lastIndexOf('/');
      const parent = path.slice(0, Math.max(0, slash));
      const children = directories.get(parent) ?? new Map<string, boolean>();
      isKnown = children.size > 0;
      directories.set(parent, children.set(path.slice(slash + 1), path !== file));
      path = parent;
    }
  }
  return {
    list: async (path) => Array.from(directories.get(path) ?? [], ([name, isDirectory]) => ({ name, isDirectory })),
    open: async (path) => (files.has(path) ? open(files.get(path) as Entry) : undefined),
  };
}

export const joinPath = (...parts: string[]): string => parts.filter(Boolean).join('/');

/** The names of the directories, or of the files, in a directory. Sorted, and without what file managers leave. */
export async function namesIn(folder: SaveFolder, path: string, kind: 'directories' | 'files'): Promise<string[]> {
  const children = (await folder.list(path)).filter(({ isDirectory }) => isDirectory === (kind === 'directories'));
  return children
    .map(({ name }) => name)
    .filter((name) => name !== '' && !/^(\._|\.git$|__MACOSX$)/.test(name))
    .sort();
}
