import type { Id } from '../core/identifier.ts';
import type { FileLocation, Problem } from '../core/problem.ts';
import type { RawFile } from '../packs/pack-files.ts';

/** One copy of one file. Plain data: it stays readable in every later snapshot that still holds this copy. */
export interface ResourceFile extends FileLocation {
  /** 'minecraft:textures/block/stone.png' */
  readonly id: Id;
  readonly size: number;
  readonly key: string;
}

export interface Resource extends ResourceFile {
  /** The `.mcmeta` that goes with this copy, which may come from a higher pack. */
  readonly metadata: ResourceFile | undefined;
}

export interface Copy extends ResourceFile {
  /** The nearest pack above whose filter hides it. */
  readonly filteredBy: string | undefined;
}

/** Looks files up, without I/O. */
export interface ResourceLookup {
  /** The winning copy. */
  get(id: Id): Resource | undefined;
  /** Every copy that no filter hides, bottom first. */
  stack(id: Id): readonly Resource[];
  /** The ids of the files under a directory, in all namespaces, in the game's order. */
  list(directory: string, extension: string): readonly Id[];
  namespaces(): readonly string[];
}

/** A copy counts as the same while its pack, path and key, and those of its metadata, are. */
export interface SnapshotChanges {
  /** Ids for which `get` answers differently. */
  readonly winners: ReadonlySet<Id>;
  /** Ids for which `stack` answers differently. */
  readonly stacks: ReadonlySet<Id>;
  /** Ids that joined or left the listings. */
  readonly listed: ReadonlySet<Id>;
  readonly namespaces: boolean;
}

/** The stack of packs, frozen. */
export interface Snapshot extends ResourceLookup {
  /** Bottom first. */
  readonly packIds: readonly string[];
  /** Faults of the packs themselves: metadata, file names, filters. */
  readonly problems: readonly Problem[];
  /** Whether a filter hides any file. */
  readonly isFiltered: boolean;
  /** Every copy, filtered or not, top first. */
  copies(id: Id): readonly Copy[];
  /** What a pack holds, whether or not it wins. */
  idsOf(pack: string): readonly Id[];
  /** One result per file, in buffers that the caller owns. Rejects with a `SurroundingsError` naming the pack. */
  read(files: readonly ResourceFile[], mostBytes?: number): Promise<RawFile[]>;
  /** The same stack with shorter listings. Any file can still be looked up. */
  listingOnly(isListed: (id: Id) => boolean): Snapshot;
  /** Costs what changed between the two stacks, not what they hold. */
  changedSince(earlier: Snapshot): Promise<SnapshotChanges>;
}
