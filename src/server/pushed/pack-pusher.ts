import * as v from 'valibot';
import {
  isFinal,
  PACK_RESPONSE,
  type PackPush,
  type PackResponse,
  type PushMessage,
} from '../../protocol/pushed-messages.ts';
import type { Session } from '../game-server.ts';

/** A connection, as far as packs concern it. */
export interface Guest {
  readonly name: string;
  send(message: PushMessage): void;
  /** Where a client reaches this server: a pack's URL that starts with a slash is completed by it. */
  readonly origin?: string;
  kick?(reason: string): void;
}

export interface PusherOptions {
  /** `require-resource-pack`: nobody enters while there is no join pack, or after declining it. */
  readonly requiresPack?: boolean;
  onResponse?(name: string, response: PackResponse): void;
}

interface Admission {
  /** The packs whose final answer keeps the guest out of the world. */
  readonly awaited: Set<string>;
  enterIfAnswered(): void;
}

/** How many messages a guest may send before it is in the world. */
const MOST_HELD = 256;

/** A failure of such a pack keeps a player out, if it is required. That of a URL does not, as in the game. */
const isHosted = (pack: PackPush | undefined): boolean => pack?.url.startsWith('/') ?? false;

/** The server's side of pushed packs. It stands between the connections and the world. */
export class PackPusher {
  readonly #options: PusherOptions;
  readonly #guests = new Map<Guest, Admission>();
  #joinPack: PackPush | undefined;

  constructor(options: PusherOptions = {}) {
    this.#options = options;
  }

  get hasJoinPack(): boolean {
    return this.#joinPack !== undefined;
  }

  /** Pushes a pack to everyone, and to all who join later. */
  setJoinPack(pack: PackPush): void {
    this.#joinPack = pack;
    this.push(pack);
  }

  /** To those who are connected now. Returns how many they are. */
  push(pack: PackPush): number {
    for (const guest of this.#guests.keys()) this.#pushTo(guest, pack);
    return this.#guests.size;
  }

  /** Without an id, all packs. Returns how many were told. */
  pop(id?: string): number {
    for (const [guest, { awaited, enterIfAnswered }] of this.#guests) {
      guest.send({ type: 'pack_pop', id });
      // A popped pack is never answered.
      if (id === undefined) awaited.clear();
      else awaited.delete(id);
      enterIfAnswered();
    }
    return this.#guests.size;
  }

  /** The configuration phase: `enter` is called, and hears the guest's messages, once the join pack has its answer. */
  admit(guest: Guest, enter: () => Session): Session {
    const { requiresPack } = this.#options;
    const awaited = new Set<string>();
    const held: unknown[] = [];
    let session: Session | undefined;

    const enterIfAnswered = (): void => {
      if (session || awaited.size > 0 || !this.#guests.has(guest)) return;
      session = enter();
      for (const message of held.splice(0)) session.receive(message);
    };
    const turnAway = (reason: string): void => {
      this.#guests.delete(guest);
      guest.kick?.(reason);
    };
    const takeResponse = (response: PackResponse): void => {
      this.#options.onResponse?.(guest.name, response);
      const { id, action, cause } = response;
      if (!isFinal(action)) return;
      if (action === 'DECLINED' && requiresPack) turnAway('This server requires its resource pack.');
      else if (action !== 'SUCCESSFULLY_LOADED' && awaited.has(id) && requiresPack && isHosted(this.#joinPack)) {
        turnAway(`This server requires its resource pack, which did not load here. ${cause ?? `(${action})`}`);
      } else if (awaited.delete(id)) enterIfAnswered();
    };

    this.#guests.set(guest, { awaited, enterIfAnswered });
    if (this.#joinPack) {
      awaited.add(this.#joinPack.id);
      this.#pushTo(guest, this.#joinPack);
    } else if (requiresPack) {
      turnAway("This server requires a resource pack that it cannot send now. The server's terminal says why.");
    }
    enterIfAnswered();
    return {
      receive(message) {
        if (v.is(PACK_RESPONSE, message)) takeResponse(message);
        else if (session) session.receive(message);
        else if (held.push(message) > MOST_HELD) guest.kick?.('Too many messages came before the pack was answered.');
      },
      leave: () => {
        this.#guests.delete(guest);
        session?.leave();
      },
    };
  }

  #pushTo(guest: Guest, pack: PackPush): void {
    const url = isHosted(pack) ? (guest.origin ?? '') + pack.url : pack.url;
    guest.send({ type: 'pack_push', pack: { ...pack, url } });
  }
}
