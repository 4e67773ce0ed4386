import type { PackPush } from '../../protocol/pushed-messages.ts';
import type { Store } from '../store.ts';

export const SERVER_SCREEN = 'server';

export const PACK_SETTINGS = ['prompt', 'enabled', 'disabled'] as const;
/** What becomes of the packs that a server pushes. */
export type PackSetting = (typeof PACK_SETTINGS)[number];

export interface PackQuestion {
  readonly packs: readonly PackPush[];
  answer(agreed: boolean): void;
}

/** What the page knows of its line to a server. */
export interface ServerState {
  readonly setting: Store<PackSetting>;
  readonly question: Store<PackQuestion | undefined>;
  /** Why the line has ended, if it has. */
  readonly ended: Store<string | undefined>;
  rejoin(): void;
}
