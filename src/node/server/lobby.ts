import { createHash, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { OWNER_LEVEL } from '../../commands/tree.ts';
import { HELLO, type Hello, WIRE_VERSION } from '../../protocol/wire.ts';
import type { Session } from '../../server/game-server.ts';
import type { Connection } from '../../server/player.ts';
import type { Guest } from '../../server/pushed/pack-pusher.ts';
import { Line } from './line.ts';
import type { ServerSettings } from './settings.ts';

export interface LobbyOptions extends Pick<ServerSettings, 'maxPlayers' | 'viewDistance'> {
  readonly token: string;
  admit(connection: Connection & Guest): Session;
  log(text: string): void;
}

const LONGEST_NAME = 16;
const HELLO_WAIT_MS = 30_000;
const VIEW = v.object({ type: v.literal('view'), viewDistance: v.number() });

/** Greets each socket, and decides who it is and whether it may come in. */
export class Lobby {
  readonly #options: LobbyOptions;
  /** With its player's name, once it has one. */
  readonly #lines = new Map<Line, string | undefined>();

  constructor(options: LobbyOptions) {
    this.#options = options;
  }

  get #names(): string[] {
    return [...this.#lines.values()].filter((name) => name !== undefined);
  }

  /** `origin` is the address by which the client came. */
  greet(socket: WebSocket, origin: string): void {
    let session: Session | undefined;
    const line: Line = new Line(socket, {
      onMessage: (message) => {
        clearTimeout(impatience);
        if (session) session.receive(this.#withinView(message));
        else if (v.is(HELLO, message)) session = this.#admit(line, message, origin);
        else line.kick('A client starts with "hello". This server does not speak the protocol of the game.');
      },
      onEnd: (reason) => {
        clearTimeout(impatience);
        if (session) this.#options.log(`${this.#lines.get(line)} left. ${reason}`);
        this.#lines.delete(line);
        session?.leave();
      },
    });
    const impatience = setTimeout(() => line.kick('The client took too long to say hello.'), HELLO_WAIT_MS);
    this.#lines.set(line, undefined);
  }

  kickAll(reason: string): void {
    for (const line of this.#lines.keys()) line.kick(reason);
  }

  #admit(line: Line, hello: Hello, origin: string): Session | undefined {
    const isOperator = hello.token !== undefined && sameSecret(hello.token, this.#options.token);
    const refusal = this.#refusalOf(hello, isOperator);
    if (refusal !== undefined) {
      line.kick(refusal);
      return undefined;
    }
    const name = this.#freeName(hello.name);
    this.#lines.set(line, name);
    line.rateLimited = !isOperator;
    this.#options.log(`${name} connected${isOperator ? ' as an operator' : ''}.`);
    if (hello.token !== undefined && !isOperator) {
      line.send({ type: 'notice', text: "Your token is not this server's, so you are no operator here." });
    }
    return this.#options.admit({
      name,
      origin,
      permission: isOperator ? OWNER_LEVEL : 0,
      send: (message) => line.send(message),
      congested: () => line.congested,
      kick: (reason) => line.kick(reason),
    });
  }

  #refusalOf({ version, name }: Hello, isOperator: boolean): string | undefined {
    if (version !== WIRE_VERSION) return 'This page and the server are of different releases. Refresh the page.';
    if (!/^\w+$/.test(name) || name.length > LONGEST_NAME) {
      return `A name is 1 to ${LONGEST_NAME} letters a-z, digits or _. Add ?name= and such a name to the address.`;
    }
    return isOperator || this.#names.length < this.#options.maxPlayers ? undefined : 'The server is full.';
  }

  /** A second tab of one browser comes with the name of the first. */
  #freeName(wanted: string): string {
    const taken = new Set(this.#names.map((name) => name.toLowerCase()));
    let name = wanted;
    for (let count = 2; taken.has(name.toLowerCase()); count++) {
      name = `${wanted.slice(0, LONGEST_NAME - `_${count}`.length)}_${count}`;
    }
    return name;
  }

  #withinView(message: unknown): unknown {
    if (!v.is(VIEW, message)) return message;
    return { ...message, viewDistance: Math.min(message.viewDistance, this.#options.viewDistance) };
  }
}

function sameSecret(a: string, b: string): boolean {
  const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
  return timingSafeEqual(digest(a), digest(b));
}
