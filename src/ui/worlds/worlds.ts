import type { Store } from '../../core/store.ts';
import type { Outcome } from '../../protocol/messages.ts';
import type { WorldChoices, WorldEntry } from '../../protocol/world-storage.ts';

export interface WorldPack {
  /** 'file/' and the name. */
  readonly id: string;
  readonly name: string;
  /** A folder whose permission must be asked for again. */
  readonly lapsed: boolean;
}

export interface Opening {
  readonly safeMode?: boolean;
  /** The ids of data packs to disable first. */
  readonly disable?: readonly string[];
}

export interface WorldsState extends WorldChoices {
  readonly worlds: readonly WorldEntry[];
  readonly open?: WorldEntry;
  /** The open world's data packs. */
  readonly packs: readonly WorldPack[];
  /** The ids of those that are disabled. */
  readonly disabled: readonly string[];
  readonly safeMode: boolean;
  /** Another tab has deleted the open world, which lives on only in this one. */
  readonly deleted: boolean;
  /** Why that world did not open after all, and the ids of its packs that are to blame. */
  readonly failure?: { readonly cause: string; readonly culprits: readonly string[] };
}

/** What the worlds screen shows and does. */
export interface Worlds {
  readonly state: Store<WorldsState>;
  refresh(): Promise<void>;
  open(world: WorldEntry, how?: Opening): Promise<void>;
  /** Opens it too. `withPacks` gives it the open world's data packs. */
  create(recipe: Omit<WorldEntry, 'id'>, withPacks: boolean): Promise<void>;
  delete(world: WorldEntry): Promise<void>;
  /** Stores the open world, which was deleted, as a new one. */
  keep(): Promise<void>;
  setEnabled(pack: WorldPack, enabled: boolean): Promise<Outcome>;
  /** Asks again for a folder's permission, and reloads. Called inside a click, as is `reload`. */
  reconnect(pack: WorldPack): Promise<Outcome>;
  removePack(name: string): Promise<void>;
  reload(): Promise<Outcome>;
}
