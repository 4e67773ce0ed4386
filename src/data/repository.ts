import { VANILLA } from '../core/built-in.ts';
import type { Id } from '../core/identifier.ts';
import { insertPack, type Repository, type RepositoryPack, type Selection } from '../packs/repository.ts';

export interface DataPack extends RepositoryPack {
  /** The flags that it requests. */
  readonly features: readonly Id[];
  /** A bundled experiment: it is never selected by itself, and cannot be disabled. */
  readonly isFeature?: boolean;
}

/** What a world saves about its packs. */
export interface WorldPacks {
  readonly enabled: Selection;
  readonly disabled: readonly string[];
  readonly flags: readonly Id[];
}

export type EnablePosition = 'first' | 'last' | { readonly side: 'before' | 'after'; readonly other: string };

/** To be saved only once its reload has succeeded. */
export type PackChange = WorldPacks | { readonly error: string };

type Packs = Repository<DataPack>;

export const VANILLA_FLAG = 'minecraft:vanilla';

/** What to open a new world with. `experiments` are the ids of feature packs. */
export function newWorldPacks(experiments: readonly string[] = []): WorldPacks {
  return { enabled: [VANILLA, ...experiments], disabled: [], flags: [] };
}

/** The packs and flags that a world opens with, and the saved ids that no longer exist, to warn of. */
export function openWorldPacks(
  repository: Packs,
  saved: WorldPacks,
  { isNew = false } = {},
): { readonly packs: WorldPacks; readonly missing: readonly string[] } {
  const forced = isNew ? [] : saved.flags;
  const isAllowed = (pack: DataPack): boolean => isNew || lackedFlags(pack, forced).length === 0;
  const selected = new Set(saved.enabled.filter((id) => repository.has(id)));
  for (const pack of repository.values()) {
    if (saved.disabled.includes(pack.id)) continue;
    if (!isAllowed(pack)) selected.delete(pack.id);
    else if (!pack.isFeature) selected.add(pack.id);
  }
  if (selected.size === 0) selected.add(VANILLA);

  const requested = (): Id[] => [...selected].flatMap((id) => repository.get(id)?.features ?? []);
  for (const pack of repository.values()) {
    const supplies = pack.features.some((flag) => !requested().includes(flag));
    if (pack.isFeature && supplies && lackedFlags(pack, forced).length === 0) selected.add(pack.id);
  }
  const packs = selecting(repository, [...selected], [...new Set([...requested(), ...forced])]);
  return { packs, missing: saved.enabled.filter((id) => !repository.has(id)) };
}

/** The enabled packs that safe mode does not load: all but `vanilla` and the world's experiments. */
export function heldBySafeMode(repository: Packs, { enabled }: WorldPacks): Selection {
  return enabled.filter((id) => id !== VANILLA && !repository.get(id)?.isFeature);
}

/** What `/reload` selects after a rescan. As in the game, it does not check new packs' flags. */
export function reloadPacks(repository: Packs, { enabled, disabled, flags }: WorldPacks): WorldPacks {
  const found = [...repository.values()].filter(({ id, isFeature }) => !isFeature && !disabled.includes(id));
  return selecting(repository, [...new Set([...enabled, ...found.map(({ id }) => id)])], flags);
}

export function enablePack(repository: Packs, packs: WorldPacks, id: string, position?: EnablePosition): PackChange {
  const { enabled, flags } = packs;
  const pack = repository.get(id);
  if (!pack) return unknown(id);
  if (enabled.includes(id)) return { error: `The pack '${id}' is already enabled` };
  const lacked = lackedFlags(pack, flags);
  if (lacked.length > 0) return { error: `The pack '${id}' needs flags that this world lacks: ${lacked.join(', ')}` };
  const disabled = packs.disabled.filter((other) => other !== id);
  if (position === undefined) return { enabled: insertPack(repository, enabled, id), disabled, flags };
  let at = position === 'first' ? 0 : enabled.length;
  if (typeof position === 'object') {
    const { side, other } = position;
    if (!enabled.includes(other)) return repository.has(other) ? notEnabled(other) : unknown(other);
    at = enabled.indexOf(other) + Number(side === 'after');
  }
  return { enabled: enabled.toSpliced(at, 0, id), disabled, flags };
}

/** Unlike the game's, this takes a new pack too, which the next reload or visit would otherwise enable. */
export function disablePack(repository: Packs, packs: WorldPacks, id: string): PackChange {
  const pack = repository.get(id);
  if (!pack) return unknown(id);
  if (packs.disabled.includes(id)) return notEnabled(id);
  if (pack.isFeature) return { error: `The pack '${id}' is an experiment of this world, and cannot be disabled` };
  return withDisabled(packs, [id]);
}

export function withDisabled({ enabled, disabled, flags }: WorldPacks, ids: readonly string[]): WorldPacks {
  return { enabled: enabled.filter((id) => !ids.includes(id)), disabled: [...new Set([...disabled, ...ids])], flags };
}

/** What `/datapack list available` shows. */
export function availablePacks<Pack extends DataPack>(
  repository: Repository<Pack>,
  { enabled, flags }: WorldPacks,
): Pack[] {
  return [...repository.values()].filter((pack) => !enabled.includes(pack.id) && lackedFlags(pack, flags).length === 0);
}

function selecting(repository: Packs, ids: Selection, flags: readonly Id[]): WorldPacks {
  const enabled = ids.filter((id) => repository.has(id));
  return { enabled, disabled: [...repository.keys()].filter((id) => !enabled.includes(id)), flags };
}

function lackedFlags({ features }: DataPack, flags: readonly Id[]): Id[] {
  return features.filter((flag) => !flags.includes(flag));
}

function unknown(id: string): PackChange {
  return { error: `Unknown data pack '${id}'` };
}

function notEnabled(id: string): PackChange {
  return { error: `The pack '${id}' is not enabled` };
}
