import { FaultError } from '../core/problem.ts';
import { compareFormats, type Format, type GameVersion, OLDEST_BASE_VERSION, type Tree } from '../core/versions.ts';
import { JsonCursor } from '../formats/json/cursor.ts';
import { parseJson } from '../formats/json/parse.ts';
import { CLIENT_MAIN_CLASS, otherJar, otherProgram, serverJar } from './jars.ts';
import { overlayDirectories } from './metadata/pack-metadata.ts';
import type { PackFiles } from './pack-files.ts';
import { missingMetadata } from './pack-root.ts';
import { readJsonBytes } from './unpack-file.ts';

export { findPackRoot, wrapperWarning } from './pack-root.ts';

export interface PackKind {
  /** Set for a client jar. */
  readonly base?: GameVersion;
  /** Which trees have files, in any overlay too. */
  readonly trees: Readonly<Record<Tree, boolean>>;
}

/** The server has the English texts. */
const CLIENT_ASSET = /^assets\/[^/]+\/(?!lang\/)/;

/** Tells a client jar from a pack. Throws a `FaultError` if it is neither, or a jar that cannot be the base. */
export async function inspectPack(source: PackFiles): Promise<PackKind> {
  const { files } = source;
  const isTheGame = files.has(CLIENT_MAIN_CLASS);
  if (files.has('pack.mcmeta') && !isTheGame) {
    const metadata = await unlessFaulty(() => readJsonBytes(source, 'pack.mcmeta'));
    return { trees: treesOf(source, metadata ? overlayDirectories(metadata) : []) };
  }
  const base = files.has('version.json') ? await unlessFaulty(() => readGameVersion(source)) : undefined;
  const trees = treesOf(source, []);
  if (isTheGame && !trees.assets)
    throw otherJar("This jar has the game's code without its assets, as mod loaders keep it.");
  if (!base) throw isTheGame ? tooOld('a version before 1.14') : (otherProgram(files) ?? missingMetadata());
  if (!isTheGame && trees.data && ![...files.keys()].some((path) => CLIENT_ASSET.test(path))) throw serverJar();
  if (compareFormats(base.formats.assets, OLDEST_BASE_VERSION.formats.assets) < 0) throw tooOld(base.id);
  return { base, trees };
}

/** `pack_version` was one number, then a major for each tree, and now has minors too. */
export async function readGameVersion(source: PackFiles): Promise<GameVersion> {
  const root = JsonCursor.of(parseJson(await readJsonBytes(source, 'version.json'), 'strict'), 'pack/metadata');
  const pack = root.at('pack_version');
  function formatOf(tree: string): Format {
    if (typeof pack.value === 'number') return [pack.integer(0), 0];
    const major = pack.given(`${tree}_major`);
    return major ? [major.integer(0), pack.at(`${tree}_minor`).integer(0)] : [pack.at(tree).integer(0), 0];
  }
  return { id: root.at('id').string(), formats: { assets: formatOf('resource'), data: formatOf('data') } };
}

/** What is wrong with the file is for the code that loads it to report. */
async function unlessFaulty<Value>(read: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof FaultError) return undefined;
    throw error;
  }
}

function treesOf({ files }: PackFiles, overlays: readonly string[]): Record<Tree, boolean> {
  const overlaySet = new Set(overlays);
  function has(tree: Tree): boolean {
    const folder = `${tree}/`;
    for (const path of files.keys()) {
      if (path.startsWith(folder)) return true;
      if (overlaySet.size === 0) continue;
      const slash = path.indexOf('/');
      if (path.startsWith(folder, slash + 1) && overlaySet.has(path.slice(0, slash))) return true;
    }
    return false;
  }
  return { assets: has('assets'), data: has('data') };
}

function tooOld(version: string): FaultError {
  const oldest = OLDEST_BASE_VERSION.id;
  const message = `This is the client jar of ${version}, which is too old to be the base. Add one of ${oldest} or later.`;
  return new FaultError('pack/old-jar', message);
}
