import type { Problem } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import type { BuiltInPack } from '../data/built-in.ts';
import { loadPack } from '../packs/load-pack.ts';
import type { OpenedSource } from '../packs/pack-source.ts';

export type OfferedPack = BuiltInPack;

export interface PackListing {
  /** `vanilla`, its feature packs, and the world's own as `file/NAME`. */
  readonly packs: readonly OfferedPack[];
  /** Of the packs that had to be left out. */
  readonly problems: readonly Problem[];
  /** The game version that `vanilla` is from, if not the latest. */
  readonly version?: GameVersion;
}

/** Where a server's data packs come from. */
export interface PackSource {
  /** Looks again each time. A pack that has not changed should have the same `files` as before. */
  list(): Promise<PackListing>;
  /** Makes the pack `file/<name>` of these texts, by path. */
  create?(name: string, files: Readonly<Record<string, string>>): Promise<void>;
}

/** A pack as a source lists it, or why it is left out. */
export async function offerDataPack(
  id: string,
  { files, problems }: OpenedSource,
  version: GameVersion,
): Promise<OfferedPack | Problem> {
  const loaded = await loadPack({ id, files, problems, tree: 'data', version });
  return loaded.ok ? { ...loaded.info, stacked: loaded.stacked } : loaded.problem;
}

export function listingOf(offers: readonly (OfferedPack | Problem)[], version?: GameVersion): PackListing {
  return {
    packs: offers.filter((offer) => 'stacked' in offer),
    problems: offers.filter((offer) => 'severity' in offer),
    version,
  };
}
