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

/** Why the line to a server has ended. */
export interface Ended {
  readonly reason: string;
  /** Set if the name was refused: the one to offer in its place, which may be empty. */
  readonly name?: string;
}

/** What the page knows of its line to a server. */
export interface ServerState {
  readonly setting: Store<PackSetting>;
  readonly question: Store<PackQuestion | undefined>;
  readonly ended: Store<Ended | undefined>;
  /** With an empty name, the server makes one up. */
  rejoin(name?: string): void;
}
