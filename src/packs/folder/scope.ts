import { overlayDirectories } from '../metadata/pack-metadata.ts';
import type { PackFiles } from '../pack-files.ts';
import type { Folder } from './folder.ts';
import { FolderIndex } from './folder-index.ts';

/** What of a folder is the pack. The rest, such as `.git`, is neither walked nor watched. */
export interface Scope {
  readonly rootFiles: readonly string[];
  /** Those that exist, of `assets`, `data` and the declared overlays. */
  readonly directories: readonly string[];
}

export async function scopeOf(folder: Pick<Folder, 'children' | 'read'>): Promise<Scope> {
  const [children, [metadata]] = await Promise.all([folder.children(), folder.read(['pack.mcmeta'])]);
  const wanted = new Set(['assets', 'data', ...(metadata ? overlayDirectories(metadata) : [])]);
  return {
    rootFiles: children.filter((child) => !child.isDirectory).map((child) => child.name),
    directories: children
      .filter((child) => child.isDirectory && wanted.has(child.name))
      .map((child) => child.name)
      .sort(),
  };
}

/** All that a list of packs needs of a folder, without a walk. */
export async function coverOf(folder: Folder): Promise<PackFiles> {
  const index = new FolderIndex(folder);
  // Only a listing tells a folder that is gone from one without these files, and how their names are spelt.
  const names = (await folder.children()).map(({ name }) => name);
  await index.rescan(names.filter((name) => /^pack\.(mcmeta|png)$/i.test(name)));
  return index.current;
}
