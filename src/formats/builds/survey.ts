import type { SaveFolder } from './build.ts';
import { joinPath, namesIn } from './save-folder.ts';
import { isBuildName } from './sniff.ts';

/** What a folder holds. Paths come in the order in which they should be tried. */
export interface Survey {
  /** The shallowest folders with a `level.dat`. */
  readonly worlds: readonly string[];
  /** Structures and schematics. None if it holds a pack or a program, since those have such files too. */
  readonly files: readonly string[];
  readonly hasRegions: boolean;
}

/** A download may wrap a build in a folder or three. */
const MOST_DEPTH = 3;
const MOST_LISTED = 256;
const SELDOM_OPENS = /\.(schematic|mcstructure)$/i;
const OF_A_PACK = ['pack.mcmeta', 'manifest.json', 'version.json', 'MANIFEST.MF', 'assets'];

/** A Bukkit server's Nether and End lie beside the world that they belong to. */
function wholeWorlds(roots: readonly string[]): string[] {
  const isPart = (path: string): boolean => roots.some((root) => [`${root}_nether`, `${root}_the_end`].includes(path));
  return roots.filter((path) => !isPart(path)).sort((a, b) => a.length - b.length);
}

/** A pack is not looked into: it may hold a world to test it in. */
export async function survey(folder: SaveFolder): Promise<Survey> {
  const files: string[] = [];
  let [paths, hasPack, hasRegions] = [[''], false, false];
  for (let depth = 0; depth <= MOST_DEPTH && paths.length > 0; depth++) {
    const listed = await Promise.all(paths.map(async (path) => ({ path, ...(await namesIn(folder, path)) })));
    const worlds = listed.filter((each) => each.files.includes('level.dat')).map(({ path }) => path);
    if (worlds.length > 0) return { worlds: wholeWorlds(worlds), files: [], hasRegions };
    paths = [];
    for (const { path, files: names, directories } of listed) {
      hasPack ||= OF_A_PACK.some((name) => names.includes(name) || directories.includes(name));
      if (names.includes('pack.mcmeta')) continue;
      hasRegions ||= names.some((name) => name.endsWith('.mca'));
      for (const name of names.filter(isBuildName)) files.push(joinPath(path, name));
      paths.push(...directories.slice(0, MOST_LISTED - paths.length).map((name) => joinPath(path, name)));
    }
  }
  files.sort((a, b) => Number(SELDOM_OPENS.test(a)) - Number(SELDOM_OPENS.test(b)));
  return { worlds: [], files: hasPack ? [] : files, hasRegions: hasRegions && !hasPack };
}
