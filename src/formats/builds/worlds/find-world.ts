import type { SaveFolder } from '../build.ts';
import { joinPath, namesIn } from '../save-folder.ts';

/** A download may wrap a world in a folder or three. */
const MOST_DEPTH = 3;
const MOST_LISTED = 256;

/**
 * The paths of the shallowest folders with a `level.dat`, the shortest first. A pack is not looked into: it may hold
 * a world to test it in.
 */
export async function findWorlds(folder: SaveFolder): Promise<string[]> {
  let paths = [''];
  for (let depth = 0; depth <= MOST_DEPTH && paths.length > 0; depth++) {
    const files = await Promise.all(paths.map((path) => namesIn(folder, path, 'files')));
    const worlds = paths.filter((_, at) => files[at].includes('level.dat'));
    if (worlds.length > 0) return worlds.sort((a, b) => a.length - b.length);
    const outsidePacks = paths.filter((_, at) => !files[at].includes('pack.mcmeta'));
    const inner = await Promise.all(
      outsidePacks.map(async (path) =>
        (await namesIn(folder, path, 'directories')).map((name) => joinPath(path, name)),
      ),
    );
    paths = inner.flat().slice(0, MOST_LISTED);
  }
  return [];
}
