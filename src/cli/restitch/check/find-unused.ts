import { isFromBase } from '../../../assets/base-pack.ts';
import { idsNamedIn, unusedFiles } from '../../../authoring/advice/unused.ts';
import type { Id } from '../../../core/identifier.ts';
import type { Problem } from '../../../core/problem.ts';
import { type GameVersion, haveSameFormats } from '../../../core/versions.ts';
import { loadPack } from '../../../packs/load-pack.ts';
import { declaredVersions } from '../../../packs/own-version.ts';
import type { Loaded } from '../../../reload/reload.ts';
import { GameNames } from './game-names.ts';
import { type NamedStack, type OpenedPack, openedPacks } from './open-packs.ts';

/** A file is unused only if it is so in this version, and in every other that its pack declares. */
export async function findUnused(
  stack: NamedStack,
  loaded: Loaded,
  problems: readonly Problem[],
  names: GameNames | undefined,
): Promise<Problem[]> {
  const { snapshot } = loaded;
  const otherFormats = new Set<number>();
  const alsoNamed: Id[][] = [];
  for (const pack of openedPacks(stack.packs)) {
    const versions = (await declaredVersions(pack)).filter((version) => !haveSameFormats(version, stack.version));
    for (const { formats } of versions) otherFormats.add(formats.assets[0]);
    if (versions.length > 0) alsoNamed.push(await namedInOverlays(pack, versions));
  }
  const others = [...otherFormats].map((format) => new GameNames(format));
  const own = names ?? new GameNames(stack.version.formats.assets[0]);
  const isGames = (id: Id): boolean =>
    snapshot.stack(id).some(isFromBase) ||
    // A jar lacks the launcher's files, and without one a model's name cannot be judged.
    (names ? names.has(id) !== false : own.has(id) === true) ||
    others.some((version) => version.has(id) ?? version.namesModel(id));
  const ids = new Set(stack.packs.flatMap(({ id }) => [...snapshot.idsOf(id)]));
  return unusedFiles(loaded, problems, [...ids], isGames, others.length > 0 ? alsoNamed.flat() : undefined);
}

/** All that is named by the overlays of those versions, and by the files that any overlay lies over. */
async function namedInOverlays({ files }: OpenedPack, versions: readonly GameVersion[]): Promise<Id[]> {
  const loaded = await Promise.all(versions.map((version) => loadPack({ id: '', files, tree: 'assets', version })));
  const overlays = new Set(loaded.flatMap((pack) => (pack.ok ? (pack.stacked.overlays ?? []) : [])));
  const paths = new Set<string>();
  for (const path of files.files.keys()) {
    const [, overlay, under] = path.match(/^([^/]+)\/(assets\/.+\.json)$/) ?? [];
    if (overlays.has(overlay)) paths.add(path);
    if (under && files.files.has(under)) paths.add(under);
  }
  return idsNamedIn(await files.read([...paths]));
}
