import { isFromBase } from '../../../assets/base-pack.ts';
import { LayeredMap } from '../../../core/layered-map.ts';
import type { Problem } from '../../../core/problem.ts';
import { type GameVersion, haveSameFormats, LATEST_VERSION } from '../../../core/versions.ts';
import type { OpenedBase } from '../../../packs/base.ts';
import { memoryFiles } from '../../../packs/memory-files.ts';
import type { PackFiles } from '../../../packs/pack-files.ts';
import { unpackText } from '../../../packs/unpack-file.ts';
import { orFault } from '../../../reload/read-json.ts';
import type { GameNames } from './game-names.ts';
import { type NamedPack, type NamedStack, openedPacks } from './open-packs.ts';
import { standInsFor } from './stand-ins.ts';

// Our art is laid out as the latest version is. With no jar it stands in for the older ones too.

const NAMED_BY_PACKS = /^assets\/minecraft\/((?:blockstates|(?:models|textures)\/(?:block|item))\/.+\.(?:json|png))$/;

/** Without the files that came after the version, and with stand-ins for those that packs build on. */
export async function artAs(
  version: GameVersion,
  base: OpenedBase,
  names: GameNames,
  packs: readonly NamedPack[],
): Promise<OpenedBase> {
  const isLatest = haveSameFormats(version, LATEST_VERSION);
  const art = base.artFiles;
  // Our shaders are in the latest dialect, and would fail whatever a pack builds with them.
  const texts = standInsFor(version, names, openedPacks(packs)).filter(
    ([path]) => !art.files.has(path) || /\/(atlases|shaders)\//.test(path),
  );
  const replaced = new Set(texts.map(([path]) => path).filter((path) => path.includes('/shaders/')));
  const kept = [...art.files].filter(([path]) => {
    if (replaced.has(path)) return false;
    const file = isLatest ? undefined : path.match(NAMED_BY_PACKS)?.[1];
    return file === undefined || names.has(`minecraft:${file}`) !== false;
  });
  const files: PackFiles = { files: LayeredMap.of(new Map(kept)), read: (paths) => art.read(paths) };
  const standIns = await memoryFiles(texts.map(([path, text]) => [path, new TextEncoder().encode(text)]));
  const layers = base.stacked.layers.flatMap((layer) =>
    layer.files === art ? [{ files: standIns }, { ...layer, files }] : layer,
  );
  return { ...base, version, stacked: { ...base.stacked, layers } };
}

/** Whether a problem may come only from the art's not being the version's own. */
export async function mayBeArts(problem: Problem, { version, packs }: NamedStack): Promise<boolean> {
  if (haveSameFormats(version, LATEST_VERSION)) return false;
  const { severity, code, pack, path } = problem;
  if (!code.startsWith('shader/')) return isFromBase(problem) && severity !== 'fatal';
  // A shader is built with the base's includes and linked to the base's other half, which differ in every era.
  const [owner] = openedPacks(packs.filter(({ id }) => id === pack));
  if (!owner?.files.files.has(path) || !/\.[vf]sh$/.test(path) || code !== 'shader/compile') return true;
  const [raw] = await owner.files.read([path]);
  const source = orFault(() => unpackText(raw));
  return typeof source === 'string' && /#\s*(moj_import|include)/.test(source);
}
