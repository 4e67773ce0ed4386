import { RemoteWorld } from '../../client/play/remote-world.ts';
import type { Connect } from '../../client/play/worker-link.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import type { Action, Outcome, ServerMessage, Stance } from '../../protocol/messages.ts';
import { buffersOf } from '../../protocol/sections.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import { GameServer } from '../game-server.ts';
import { WorldSave } from '../saves/world-save.ts';
import { MemoryStorage } from './memory-storage.ts';

export async function openServer(storage = new MemoryStorage()): Promise<GameServer> {
  return new GameServer(await WorldSave.open(storage));
}

/** A line to a server in this thread. As with a worker, messages are copied or transferred, and come in a later task. */
export function connectTo(server: GameServer, name = 'Player', log: ServerMessage[] = []): Connect {
  return (onMessage) => {
    const session = server.join({
      name,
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
  readonly remote: RemoteWorld;
  stance!: Stance;
  time = 0;
  #onChange = () => {};

  constructor(server: GameServer, name?: string) {
    this.remote = new RemoteWorld(connectTo(server, name, this.log), {
      onStance: (stance) => {
        this.stance = stance;
      },
      onTime: (time) => {
        this.time = time;
      },
      onBlocks: () => {},
      onNotice: (text) => this.notices.push(text),
      onChange: () => this.#onChange(),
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

  nameAt(...position: Vec3): string {
    return stateName(this.remote.world.getState(...position)).replace('minecraft:', '');
  }
}
