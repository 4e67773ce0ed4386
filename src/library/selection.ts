import type { GameVersion } from '../core/versions.ts';
import { insertPack, type Repository, rebuildSelection, restoreSelection, saveSelection } from '../packs/repository.ts';
import type { Catalog } from './catalog.ts';

/** The catalog with this selection, and the incompatible list that goes with it. */
export function withSelection(
  catalog: Catalog,
  repository: Repository,
  ids: readonly string[],
  version: GameVersion,
): Catalog {
  const earlier = { selected: catalog.selection, incompatible: catalog.incompatible };
  const { selected, incompatible } = saveSelection(repository, rebuildSelection(repository, ids), earlier);
  return { ...catalog, selection: [...selected], incompatible: [...incompatible], judgedBy: version.id };
}

function onTop(repository: Repository, selection: readonly string[], ids: readonly string[]): readonly string[] {
  const others = selection.filter((id) => !ids.includes(id));
  return ids.reduce((below: readonly string[], id) => insertPack(repository, below, id), others);
}

/** The game's rule for the start, with the packs of the command line on top. */
export function restoredAtStart(
  catalog: Catalog,
  repository: Repository,
  version: GameVersion,
  named: readonly string[],
): readonly string[] {
  // Verdicts of another game version say nothing, and must not make a pack drop out.
  const judged =
    catalog.judgedBy === version.id ? catalog : withSelection(catalog, repository, catalog.selection, version);
  const { selection } = restoreSelection(repository, { selected: judged.selection, incompatible: judged.incompatible });
  return onTop(repository, selection, named);
}
