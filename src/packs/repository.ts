import { compareText } from '../core/identifier.ts';
import type { Compatibility } from './metadata/formats.ts';

export interface RepositoryPack {
  readonly id: string;
  readonly compatibility: Compatibility;
  /** It cannot leave the selection. */
  readonly required?: boolean;
  /** It cannot be moved, nothing moves past it, and it is never saved. */
  readonly fixed?: boolean;
  /** Where it joins the selection. The top, if not given. */
  readonly position?: 'top' | 'bottom';
  /** Out of reach for now: it keeps its place, and is not loaded. */
  readonly unavailable?: boolean;
}

/** The available packs by id, in the order of their ids. */
export type Repository<Pack extends RepositoryPack = RepositoryPack> = ReadonlyMap<string, Pack>;

/** Ids, bottom first. */
export type Selection = readonly string[];

export interface SavedSelection {
  readonly selected: Selection;
  /** Those that the user selected although they are incompatible. */
  readonly incompatible: readonly string[];
}

/** Of two packs with one id, the later wins. */
export function repositoryOf<Pack extends RepositoryPack>(packs: Iterable<Pack>): Repository<Pack> {
  return new Map([...packs].sort((a, b) => compareText(a.id, b.id)).map((pack) => [pack.id, pack]));
}

/** The requested ids that exist, and every required pack. */
export function rebuildSelection(repository: Repository, requested: Selection): Selection {
  let selection: Selection = [...new Set(requested)].filter((id) => repository.has(id));
  for (const pack of repository.values()) if (pack.required) selection = insertPack(repository, selection, pack.id);
  return selection;
}

export function loadableIds(repository: Repository, selection: Selection): Selection {
  return selection.filter((id) => !repository.get(id)?.unavailable);
}

/** At the pack's own end of the selection, inside the packs that are fixed there. */
export function insertPack(repository: Repository, selection: Selection, id: string): Selection {
  const pack = repository.get(id);
  if (!pack || selection.includes(id)) return selection;
  const position = pack.position ?? 'top';
  function givesWay(otherId: string): boolean {
    const other = repository.get(otherId);
    return !other?.fixed || (other.position ?? 'top') !== position;
  }
  const at = position === 'top' ? selection.findLastIndex(givesWay) + 1 : selection.findIndex(givesWay);
  return selection.toSpliced(at < 0 ? selection.length : at, 0, id);
}

/** The selection at start-up, and the saved lists as the game leaves them. */
export function restoreSelection(
  repository: Repository,
  saved: SavedSelection,
): { readonly selection: Selection; readonly saved: SavedSelection } {
  const incompatible = new Set(saved.incompatible);
  const kept: string[] = [];
  const chosen: string[] = [];
  for (const id of saved.selected) {
    const pack = repository.get(id) ?? repository.get(`file/${id}`);
    if (!pack) continue;
    const compatible = pack.compatibility === 'compatible';
    if (!pack.unavailable && !compatible && !incompatible.has(id)) continue;
    kept.push(id);
    // The game sits out one run for a pack that has become compatible.
    if (pack.unavailable || !compatible || !incompatible.delete(id)) chosen.push(pack.id);
  }
  return {
    selection: rebuildSelection(repository, chosen),
    saved: { selected: kept, incompatible: [...incompatible] },
  };
}

/**
 * Also to be called when the game version changes, so that no pack drops out at the next start.
 * A pack out of reach has no verdict, so it keeps the one from the `earlier` save.
 */
export function saveSelection(repository: Repository, selection: Selection, earlier?: SavedSelection): SavedSelection {
  const packs = selection.flatMap((id) => repository.get(id) ?? []).filter((pack) => !pack.fixed);
  const incompatible = packs.filter((pack) =>
    pack.unavailable && earlier ? earlier.incompatible.includes(pack.id) : pack.compatibility !== 'compatible',
  );
  return { selected: packs.map((pack) => pack.id), incompatible: incompatible.map((pack) => pack.id) };
}
