import { type Fault, FaultError } from '../core/problem.ts';
import { quoted } from '../formats/json/parse.ts';
import { CLIENT_MAIN_CLASS, otherProgram, refuseKnownJars } from './jars.ts';
import { isJunk } from './junk.ts';

const TELLING_NAME = /(?:^|\/)(?:pack\.mcmeta[^/]*|manifest\.json|level\.dat)$|\.(?:zip|zpak|mcpack)$/i;

/**
 * Where the pack is among the files of a zip or a folder: '' or 'wrapper/'. A client jar's is ''.
 * Throws a `FaultError` that names what they are instead.
 */
export function findPackRoot(paths: Iterable<string>): string {
  const all = [...paths];
  const listed = { has: (path: string) => all.includes(path), keys: () => all.values() };
  refuseKnownJars(listed);
  if (all.includes('pack.mcmeta') || all.includes(CLIENT_MAIN_CLASS)) return '';
  if (all.includes('version.json') && all.some((path) => /^(assets|data)\//.test(path))) return '';
  const telling = all.filter((path) => TELLING_NAME.test(path) && !isJunk(path));
  const named = (name: string): string[] => telling.filter((path) => `/${path}`.endsWith(`/${name}`));
  const roots = new Set(named('pack.mcmeta').map((path) => path.slice(0, -'pack.mcmeta'.length)));
  const outermost = (path: string): boolean => !parentsOf(path).some((parent) => roots.has(parent));
  const folders = [...roots].filter(outermost);
  const packs = [...folders, ...telling.filter((path) => /\.(zip|zpak)$/i.test(path) && outermost(path))];

  if (named('level.dat').some(outermost)) {
    throw new FaultError('pack/world', 'This is a saved world, not a pack. Add the packs that it holds one by one.');
  }
  // A program may carry archives and manifests of its own.
  const program = folders.length === 0 && otherProgram(listed);
  if (program) throw program;
  if (packs.length > 1) {
    const some = packs.slice(0, 3).map(quoted).join(', ') + (packs.length > 3 ? ', …' : '');
    throw new FaultError(
      'pack/several-packs',
      `This holds several packs (${some}). Unpack it, and add each by itself.`,
    );
  }
  if (folders.length === 1) return folders[0];
  if (named('manifest.json').length > 0 || telling.some((path) => /\.mcpack$/i.test(path))) {
    const message = 'This is a Bedrock Edition pack, which Java Edition cannot read. Look for its Java version.';
    throw new FaultError('pack/bedrock', message);
  }
  if (packs.length === 1) {
    throw new FaultError(
      'pack/nested-archive',
      `The pack is inside, in ${quoted(packs[0])}. Unpack this, and add that.`,
    );
  }
  throw missingMetadata(telling.find((path) => /pack\.mcmeta/i.test(path)));
}

/** 'a/b/c' and 'a/b/c/' give 'a/' and 'a/b/'. */
function parentsOf(path: string): string[] {
  return [...path.slice(0, -1).matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1));
}

export function missingMetadata(lookalike?: string): FaultError {
  const mend = lookalike ? `Rename ${quoted(lookalike)} to exactly that.` : 'Add one beside "assets" or "data".';
  return new FaultError('pack/no-metadata', `There is no pack.mcmeta, so the game sees no pack here. ${mend}`);
}

export function wrapperWarning(root: string): Fault {
  const message =
    `The pack is inside the folder ${quoted(root)}, where the game would not find it. ` +
    "Zip that folder's contents, so that pack.mcmeta is at the top.";
  return { severity: 'warning', code: 'pack/wrapper-folder', message };
}
