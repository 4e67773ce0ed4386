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

/** What lies in a directory, sorted, and without what file managers leave. */
export async function namesIn(folder: SaveFolder, path: string): Promise<Record<'files' | 'directories', string[]>> {
  const children = (await folder.list(path)).filter(({ name }) => !/^(\._|\.git$|__MACOSX$|$)/.test(name));
  const named = (isDirectory: boolean): string[] =>
    children.flatMap((child) => (child.isDirectory === isDirectory ? child.name : [])).sort();
  return { files: named(false), directories: named(true) };
}
