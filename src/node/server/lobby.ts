import { createHash, timingSafeEqual } from 'node:crypto';
import * as v from 'valibot';
import type { WebSocket } from 'ws';
import { OWNER_LEVEL } from '../../commands/levels.ts';
import type { Outcome } from '../../protocol/messages.ts';
import { HELLO, type Hello, WIRE_VERSION } from '../../protocol/wire.ts';
import type { Session } from '../../server/game-server.ts';
import type { NameClaims } from '../../server/name-claims.ts';
import type { Connection } from '../../server/player.ts';
import type { Guest } from '../../server/pushed/pack-pusher.ts';
import { Line } from './line.ts';
import { chooseName, type Visitor } from './names.ts';
import type { ServerSettings } from './settings.ts';

export interface LobbyOptions extends Pick<ServerSettings, 'maxPlayers' | 'viewDistance'> {
  readonly token: string;
  readonly claims: NameClaims;
  savesSettled(): Promise<unknown>;
  admit(connection: Connection & Guest): Session;
  log(text: string): void;
}

const SHORTEST_SECRET = 32;
const HELLO_WAIT_MS = 30_000;
const VIEW = v.object({ type: v.literal('view'), viewDistance: v.number() });

/** Greets each socket, and decides who it is and whether it may come in. */
export class Lobby {
  readonly #options: LobbyOptions;
  /** With who is on it, once that is known. */
  readonly #lines = new Map<Line, Visitor | undefined>();

  constructor(options: LobbyOptions) {
    this.#options = options;
  }

  get #visitors(): Visitor[] {
    return [...this.#lines.values()].filter((visitor) => visitor !== undefined);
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
        if (session) this.#options.log(`${this.#lines.get(line)?.name} left. ${reason}`);
        this.#lines.delete(line);
        session?.leave();
      },
    });
    const impatience = setTimeout(() => line.kick('The client took too long to say hello.'), HELLO_WAIT_MS);
    this.#lines.set(line, undefined);
  }

  /** Whoever is connected under the name would go on playing its inventory, and so is disconnected. */
  freeName(name: string): Outcome {
    const { claims, savesSettled } = this.#options;
    const outcome = claims.free(name);
    // Only after the command's save: one that fails takes the command back.
    setImmediate(async () => {
      await savesSettled();
      for (const [line, visitor] of outcome.ok && claims.ownerOf(name) === undefined ? this.#lines : []) {
        if (visitor?.name.toLowerCase() !== name.toLowerCase()) continue;
        line.kick(`An operator has freed the name ${visitor.name}.`, { nameRefused: true });
      }
    });
    return outcome;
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
    const { claims, viewDistance } = this.#options;
    const owner = digestOf(hello.secret ?? '').toString('hex');
    const choice = chooseName(hello.name, owner, claims, this.#visitors);
    if ('refusal' in choice) {
      line.kick(choice.refusal, { nameRefused: true });
      return undefined;
    }
    const { name } = choice;
    this.#lines.set(line, { name, owner });
    line.send({ type: 'view_limit', viewDistance });
    line.rateLimited = !isOperator;
    this.#options.log(`${name} connected${isOperator ? ' as an operator' : ''}.`);
    if (claims.hasPlayer(name) && claims.ownerOf(name) === undefined) {
      this.#options.log(`The name ${name} had no browser, and goes to this one. To undo that: name free ${name}`);
    }
    if (hello.token !== undefined && !isOperator) {
      line.send({ type: 'notice', text: "Your token is not this server's, so you are no operator here." });
    }
    return this.#options.admit({
      name,
      owner,
      origin,
      permission: isOperator ? OWNER_LEVEL : 0,
      send: (message) => line.send(message),
      congested: () => line.congested,
      kick: (reason) => line.kick(reason),
    });
  }

  #refusalOf({ version, secret = '' }: Hello, isOperator: boolean): string | undefined {
    if (version !== WIRE_VERSION) return 'This page and the server are of different releases. Refresh the page.';
    if (secret.length < SHORTEST_SECRET) return `A client says hello with a secret of ${SHORTEST_SECRET} characters.`;
    return isOperator || this.#visitors.length < this.#options.maxPlayers ? undefined : 'The server is full.';
  }

  #withinView(message: unknown): unknown {
    if (!v.is(VIEW, message)) return message;
    return { ...message, viewDistance: Math.min(message.viewDistance, this.#options.viewDistance) };
  }
}

function digestOf(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}

function sameSecret(a: string, b: string): boolean {
  return timingSafeEqual(digestOf(a), digestOf(b));
}
