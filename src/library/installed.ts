import { sameItems } from '../reload/recorder.ts';
import { type Catalog, type CatalogEntry, keepingEntries, type Update } from './catalog.ts';
import { fileId } from './offer.ts';
import { answered } from './rollback.ts';

/** 'main.zip', else 'main (2).zip', and so on. */
export function freeName(name: string, isTaken: (name: string) => boolean): string {
  let free = name;
  for (let number = 2; isTaken(free); number++) free = name.replace(/(\.(?:zip|zpak))?$/i, ` (${number})$1`);
  return free;
}

export function packNamed({ packs }: Catalog, name: string): CatalogEntry | undefined {
  return packs.find((pack) => pack.name === name);
}

export function updateOf({ updates }: Catalog, id: string): Update | undefined {
  return updates.find(({ earlier }) => fileId(earlier.name) === id);
}

/** Installs and selects a pack. One of the same name is replaced in its place, and kept so that this can be undone. */
export function withPack(catalog: Catalog, entry: CatalogEntry): Catalog {
  const id = fileId(entry.name);
  const installed = packNamed(catalog, entry.name);
  if (!installed) return withSamePack(catalog, entry);
  const last = updateOf(catalog, id);
  // A copy that never loaded must not push the last good one out. One that has failed is nothing to fall back on.
  const update: Update = last?.onTrial
    ? last
    : {
        earlier: installed,
        selectedIt: !catalog.selection.includes(id),
        onTrial: !catalog.rollback?.culprits.includes(id),
      };
  return { ...withSamePack(catalog, entry), updates: [...withoutUpdate(catalog, id).updates, update] };
}

/** The same, where nothing is replaced but the way to the pack: a new handle to its folder, say. */
export function withSamePack(catalog: Catalog, entry: CatalogEntry): Catalog {
  const id = fileId(entry.name);
  const { selection } = catalog;
  return answered({ ...replacing(catalog, entry), selection: selection.includes(id) ? selection : [...selection, id] });
}

/** Brings back the copy that an update replaced, and forgets the new one. */
export function withUpdateUndone(catalog: Catalog, id: string): Catalog {
  const update = updateOf(catalog, id);
  if (!update) return catalog;
  const selection = catalog.selection.filter((other) => other !== id || !update.selectedIt);
  return { ...replacing(withoutUpdate(catalog, id), update.earlier), selection };
}

/** Makes of an update a pack of its own, on top. The earlier copy has its name and its place again. */
export function withBothKept(catalog: Catalog, id: string, isTaken: (name: string) => boolean): Catalog {
  const newer = catalog.packs.find(({ name }) => fileId(name) === id);
  if (!newer || !updateOf(catalog, id)) return catalog;
  const name = freeName(newer.name, (other) => isTaken(other) || packNamed(catalog, other) !== undefined);
  const apart = { ...newer, name };
  return (catalog.selection.includes(id) ? withSamePack : replacing)(withUpdateUndone(catalog, id), apart);
}

/** Forgets the copy that an update replaced. */
export function withoutUpdate(catalog: Catalog, id: string): Catalog {
  return { ...catalog, updates: catalog.updates.filter(({ earlier }) => fileId(earlier.name) !== id) };
}

export function withoutPack(catalog: Catalog, id: string): Catalog {
  const others = (ids: readonly string[]): string[] => ids.filter((other) => other !== id);
  const { selection, incompatible, loadedSelection, rollback } = catalog;
  return {
    ...keepingEntries(catalog, (entry) => !catalog.packs.includes(entry) || fileId(entry.name) !== id),
    selection: others(selection),
    incompatible: others(incompatible),
    loadedSelection: others(loadedSelection),
    rollback: rollback && { ...rollback, cleared: others(rollback.cleared), culprits: others(rollback.culprits) },
  };
}

/** Takes back an install that was cancelled, and with it its answer to a rollback. */
export function withInstallCancelled(catalog: Catalog, id: string, before: Catalog): Catalog {
  const rest = before.packs.some(({ name }) => fileId(name) === id)
    ? { ...catalog, selection: catalog.selection.filter((other) => other !== id || before.selection.includes(id)) }
    : withoutPack(catalog, id);
  const { rollback, loadedSelection } = before;
  return rollback && sameItems(rest.selection, before.selection) ? { ...rest, rollback, loadedSelection } : rest;
}

/** Keeps a jar beside the others, and uses it. */
export function withJar(catalog: Catalog, entry: CatalogEntry): Catalog {
  return { ...catalog, jars: [...catalog.jars, entry], jar: entry.identity };
}

function replacing(catalog: Catalog, entry: CatalogEntry): Catalog {
  const packs = [...catalog.packs.filter(({ name }) => name !== entry.name), entry];
  return { ...catalog, packs, judgedBy: undefined };
}
