import { stateName } from '../../core/blocks/state-names.ts';
import { MessageHub } from '../../protocol/message-hub.ts';
import type { Action, Outcome, ServerMessage, Stance } from '../../protocol/messages.ts';
import { type Connect, RemoteWorld } from '../../protocol/remote-world.ts';
import { buffersOf } from '../../protocol/sections.ts';
import { ClientWorld } from '../../world/client-world.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { plain } from '../entity.ts';
import { GameServer, type ServerOptions } from '../game-server.ts';
import { MemoryPacks } from './memory-packs.ts';
import { MemoryStorage } from './memory-storage.ts';

export function openServer(storage = new MemoryStorage(), options: Partial<ServerOptions> = {}): Promise<GameServer> {
  return GameServer.open({ storage, packs: new MemoryPacks(), ...options });
}

/** A line to a server in this thread. As with a worker, messages are copied or transferred, and come in a later task. */
export function connectTo(server: GameServer, name = 'Player', log: ServerMessage[] = [], permission = 4): Connect {
  return (onMessage) => {
    const session = server.join({
      name,
      permission,
      send(message) {
        const copy = structuredClone(message, { transfer: 'packed' in message ? buffersOf(message.packed) : [] });
        log.push(copy);
        setImmediate(onMessage, copy);
      },
    });
    return { send: (message) => setImmediate(session.receive, structuredClone(message)), close: session.leave };
  };
}

/** A client with no body of its own. */
export class Visit {
  readonly log: ServerMessage[] = [];
  readonly notices: string[] = [];
  readonly heard = new MessageHub();
  readonly remote: RemoteWorld;
  stance!: Stance;
  time = 0;
  #onChange = () => {};

  constructor(server: GameServer, name?: string, permission?: number) {
    this.remote = new RemoteWorld(connectTo(server, name, this.log, permission), new ClientWorld(), {
      onMessage: (message) => {
        this.heard.publish(message);
        this.#onChange();
      },
      onStance: (stance) => {
        this.stance = stance;
      },
      onTime: (time) => {
        this.time = time;
      },
      onBlocks: () => {},
      onNotice: (text) => this.notices.push(text),
    });
  }

  until(condition: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      this.#onChange = () => condition() && resolve();
      this.#onChange();
    });
  }

  /** Resolves when the nine chunks around the player are here. */
  async look(): Promise<this> {
    this.remote.setViewDistance(0);
    await this.until(() => this.remote.world.chunkCount >= 9);
    return this;
  }

  act(action: Action): Promise<Outcome> {
    return this.remote.request(action);
  }

  run(text: string): Promise<Outcome> {
    return this.act({ kind: 'command', text });
  }

  /** Runs commands that must succeed, and gives the first line of the last reply. */
  async do(...texts: string[]): Promise<string> {
    let outcome: Outcome = { ok: true, output: [] };
    for (const text of texts) {
      outcome = await this.run(text);
      if (!outcome.ok) throw new Error(`${text}: ${outcome.output.join(' ')}`);
    }
    return outcome.output[0];
  }

  get chat(): string[] {
    return this.log.flatMap((message) => (message.type === 'chat' ? plain(message.text) : []));
  }

  /** Such as '3 stick', in the order of the slots. */
  get items(): string[] {
    return this.heard.states.inventory.slots.flatMap((stack) =>
      stack ? `${stack.count} ${stack.id.replace('minecraft:', '')}` : [],
    );
  }

  nameAt(...position: Vec3): string {
    return stateName(this.remote.world.getState(...position)).replace('minecraft:', '');
  }
}
