import type { WorldEntry } from '../../protocol/world-storage.ts';
import type { PackChoice } from '../../server/data-packs.ts';
import type { Opening } from '../../ui/worlds/worlds.ts';
import type { WorkerStart } from '../play/worker-link.ts';

export type WorldStart = WorkerStart & Opening;

/** What the page may ask the server's worker through the start's port, with the answers. */
export interface WorldCalls {
  /** Undefined until the world has opened. */
  readonly choice: PackChoice | undefined;
  readonly keep: WorldEntry;
}
