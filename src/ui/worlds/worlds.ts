import type { Outcome } from '../../protocol/messages.ts';
import type { WorldChoices, WorldEntry } from '../../protocol/world-storage.ts';
import type { Store } from '../store.ts';

export interface WorldsState extends WorldChoices {
  readonly worlds: readonly WorldEntry[];
  readonly open?: WorldEntry;
  /** The names of the open world's data packs. */
  readonly packs: readonly string[];
  readonly safeMode: boolean;
  /** Why that world did not open after all. */
  readonly failure?: string;
}

/** What the worlds screen shows and does. */
export interface Worlds {
  readonly state: Store<WorldsState>;
  refresh(): Promise<void>;
  open(world: WorldEntry, safeMode?: boolean): Promise<void>;
  /** Opens it too. `withPacks` gives it the open world's data packs. */
  create(recipe: Omit<WorldEntry, 'id'>, withPacks: boolean): Promise<void>;
  delete(world: WorldEntry): Promise<void>;
  removePack(name: string): Promise<void>;
  reload(): Promise<Outcome>;
}
