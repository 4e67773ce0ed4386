import type { Store } from '../../core/store.ts';
import type { PackQuestion, PackSetting } from '../../library/server-packs.ts';

export const SERVER_SCREEN = 'server';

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
