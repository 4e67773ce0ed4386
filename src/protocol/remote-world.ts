import type { ClientWorld } from '../world/client-world.ts';
import type { Action, ClientMessage, Outcome, ServerLink, ServerMessage, Stance } from './messages.ts';
import { unpackSections } from './sections.ts';

/** Opens a line to a server. `onLost` is called if the server stops: with a cause, the player is told. */
export type Connect = (onMessage: (message: ServerMessage) => void, onLost: (cause?: string) => void) => ServerLink;

export interface RemoteEvents {
  onStance(stance: Stance): void;
  onTime(time: number, advancing: boolean): void;
  /** Blocks have been edited. */
  onBlocks(): void;
  onNotice(text: string): void;
  onMessage(message: ServerMessage): void;
}

/** The client's side of the protocol: keeps a copy of the server's world, and pairs requests with replies. */
export class RemoteWorld {
  readonly world: ClientWorld;
  readonly #events: RemoteEvents;
  readonly #link: ServerLink;
  readonly #waiting = new Map<number, (outcome: Outcome) => void>();
  #requests = 0;
  #teleports = 0;
  /** The answer to every request, once the server is gone. */
  #refusal: Outcome | undefined;

  constructor(connect: Connect, world: ClientWorld, events: RemoteEvents) {
    this.world = world;
    this.#events = events;
    this.#link = connect(
      (message) => {
        if (this.closed) return;
        this.#receive(message);
        events.onMessage(message);
      },
      (cause) => {
        if (this.closed) return;
        const text = `The world has stopped: ${cause}. Refresh the page to go on from the last save.`;
        this.close(cause === undefined ? 'The server is gone.' : text);
        if (cause !== undefined) events.onNotice(text);
      },
    );
  }

  get closed(): boolean {
    return this.#refusal !== undefined;
  }

  get busy(): boolean {
    return this.#waiting.size > 0;
  }

  setViewDistance(viewDistance: number): void {
    this.send({ type: 'view', viewDistance });
  }

  move(stance: Stance): void {
    this.send({ type: 'move', stance, teleports: this.#teleports });
  }

  /** Resolves once the action's effects have arrived. Never rejects. */
  async request(action: Action): Promise<Outcome> {
    if (this.#refusal) return this.#refusal;
    const id = this.#requests++;
    return new Promise((resolve) => {
      this.#waiting.set(id, resolve);
      this.send({ type: 'request', id, action });
    });
  }

  close(reason: string): void {
    this.#link.close();
    this.#refusal = { ok: false, output: [reason] };
    for (const resolve of this.#waiting.values()) resolve(this.#refusal);
    this.#waiting.clear();
  }

  send(message: ClientMessage): void {
    if (!this.closed) this.#link.send(message);
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case 'biomes':
        this.world.enter(message.biomes);
        break;
      case 'stance':
        this.#teleports++;
        this.#events.onStance(message.stance);
        break;
      case 'time':
        this.#events.onTime(message.time, message.advancing);
        break;
      case 'chunk':
        this.world.add({
          x: message.x,
          z: message.z,
          biomes: message.biomes,
          sections: unpackSections(message.packed),
        });
        break;
      case 'unload':
        this.world.remove(message.x, message.z);
        break;
      case 'sections':
        for (const [index, section] of unpackSections(message.packed).entries()) {
          this.world.replaceSection(...message.places[index], section);
        }
        this.#events.onBlocks();
        break;
      case 'reply':
        this.#waiting.get(message.id)?.(message.outcome);
        this.#waiting.delete(message.id);
        break;
      case 'notice':
        this.#events.onNotice(message.text);
    }
  }
}
