import * as v from 'valibot';
import { messageOf } from '../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import { type Action, CLIENT_MESSAGE, type Outcome, type ServerMessage } from '../protocol/messages.ts';
import { BUILT_IN_BIOMES } from '../world/biomes.ts';
import { SPAWN } from '../world/terrain/spawn.ts';
import { build } from './building.ts';
import type { Context } from './commands/context.ts';
import { runCommand } from './commands/run.ts';
import { Level } from './level.ts';
import { type Connection, Player } from './player.ts';
import type { WorldSave } from './saves/world-save.ts';

/** What the host calls as things happen on a connection. */
export interface Session {
  receive(message: unknown): void;
  leave(): void;
}

const TICKS_BETWEEN_CHORES = 20;
/** Chunks are kept this far beyond those that are streamed: past all that a client holds, and their neighbours. */
const KEPT_MARGIN = 3;

/** One world and its players. The host hands in the save and the connections, and calls `tick` 20 times a second. */
export class GameServer {
  readonly #save: WorldSave;
  readonly #level: Level;
  readonly #players = new Set<Player>();
  #streaming = false;
  /** Why the last write failed, so that the same cause is told once. */
  #saveTrouble: string | undefined;

  constructor(save: WorldSave) {
    this.#save = save;
    this.#level = new Level(save, (sections) => {
      for (const player of this.#players) player.sendSections(sections);
    });
  }

  join(connection: Connection): Session {
    connection.send({ type: 'biomes', biomes: BUILT_IN_BIOMES });
    connection.send(this.#timeMessage());
    if (this.#save.unsaved !== undefined) {
      const text = `What you build now will not be kept, because the saved world cannot be opened: ${this.#save.unsaved}`;
      connection.send({ type: 'notice', text });
    }
    const stance = this.#save.stanceOf(connection.name) ?? { pose: SPAWN, flying: false };
    const player = new Player(connection, this.#level, this.#save, stance);
    this.#players.add(player);
    return {
      receive: (message) => this.#receive(player, message),
      leave: () => this.#players.delete(player),
    };
  }

  tick(): void {
    const { gameTime, time, rules } = this.#save.settings;
    this.#save.changeSettings({ gameTime: gameTime + 1, ...(rules.advance_time && { time: time + 1 }) });
    if (gameTime % TICKS_BETWEEN_CHORES !== 0) return;
    if (rules.advance_time) this.#broadcast(this.#timeMessage());
    this.#dropFarChunks();
    void this.save();
  }

  /** Never rejects: players are told of a failure, and the next save tries again. */
  async save(): Promise<void> {
    const trouble = await this.#save.flush().then(() => undefined, messageOf);
    if (trouble !== undefined && trouble !== this.#saveTrouble) {
      this.#broadcast({ type: 'notice', text: `The world could not be saved: ${trouble}` });
    }
    this.#saveTrouble = trouble;
  }

  #receive(player: Player, data: unknown): void {
    const parsed = v.safeParse(CLIENT_MESSAGE, data);
    if (!parsed.success) {
      player.connection.send({ type: 'notice', text: `The server refused a message: ${parsed.issues[0].message}` });
      return;
    }
    const message = parsed.output;
    if (message.type === 'view') player.setViewDistance(message.viewDistance);
    else if (message.type === 'move') player.move(message.stance, message.teleports);
    else {
      const outcome = this.#perform(message.action, this.#contextOf(player));
      void this.save().then(() => player.connection.send({ type: 'reply', id: message.id, outcome }));
    }
    void this.#stream();
  }

  #perform(action: Action, context: Context): Outcome {
    if (action.kind === 'command') return runCommand(action.text, context);
    return { ok: (action.kind !== 'break' && action.kind !== 'use') || build(action, context), output: [] };
  }

  #contextOf(player: Player): Context {
    return {
      level: this.#level,
      players: this.#players,
      settings: this.#save.settings,
      changeSettings: (changes) => {
        this.#save.changeSettings(changes);
        this.#broadcast(this.#timeMessage());
      },
      player,
      origin: player.pose,
    };
  }

  /** A chunk for each player in turn, in slices, so that messages and ticks get through. */
  async #stream(): Promise<void> {
    if (this.#streaming) return;
    this.#streaming = true;
    try {
      while ([...this.#players].filter((player) => player.sendNextChunk()).length > 0) {
        if (sliceIsSpent()) await nextSlice();
      }
    } finally {
      this.#streaming = false;
    }
  }

  #dropFarChunks(): void {
    const players = [...this.#players];
    for (const chunk of this.#level.loaded.chunks()) {
      if (!players.some((player) => player.isNear(chunk, KEPT_MARGIN))) this.#level.loaded.remove(chunk.x, chunk.z);
    }
  }

  #timeMessage(): ServerMessage {
    const { time, rules } = this.#save.settings;
    return { type: 'time', time, advancing: rules.advance_time };
  }

  #broadcast(message: ServerMessage): void {
    for (const { connection } of this.#players) connection.send(message);
  }
}
