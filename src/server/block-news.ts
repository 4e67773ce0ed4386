import type { ServerMessage } from '../protocol/messages.ts';
import type { BlockEntity } from '../protocol/play-state.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Game } from './game.ts';
import type { Level } from './level.ts';
import { plainFields } from './nbt/for-client.ts';
import { EMPTY } from './nbt/tags.ts';
import type { Player } from './player.ts';
import { drain } from './saves/table.ts';

const blockOfKey = (key: string): Vec3 => key.split(',').map(Number) as unknown as Vec3;
const keysIn = ({ blockEntities, actions }: Level): string[] => [...blockEntities.rows.keys(), ...actions.rows.keys()];

/** Keeps every client's copy of the block entities up to date: those of the dimension that its player is in. */
export class BlockNews {
  readonly #game: Game;
  readonly #changed: ReadonlyMap<Level, readonly Set<string>[]>;
  /** Whose block entities a client has. */
  readonly #told = new WeakMap<Player, Level>();

  constructor(game: Game) {
    this.#game = game;
    this.#changed = new Map(game.levels.map((level) => [level, [level.blockEntities.watch(), level.actions.watch()]]));
  }

  publish(): void {
    const game = this.#game;
    for (const [level, changed] of this.#changed) {
      const keys = changed.flatMap(drain);
      if (keys.length === 0) continue;
      const message = this.#message(level, keys);
      for (const player of game.players) if (this.#told.get(player) === level) player.send(message);
    }
    for (const player of game.players) {
      const [left, { level }] = [this.#told.get(player), game.in(player.dimension)];
      if (left === level) continue;
      this.#told.set(player, level);
      player.send(this.#message(level, [...(left ? keysIn(left) : []), ...keysIn(level)]));
    }
  }

  /** What a level has at these places. */
  #message({ blockEntities, actions }: Level, keys: readonly string[]): ServerMessage {
    const changed: BlockEntity[] = [];
    const removed: Vec3[] = [];
    for (const key of new Set(keys)) {
      const [block, data, action] = [blockOfKey(key), blockEntities.get(key), actions.get(key)];
      if (data || action) changed.push({ block, data: plainFields(data ?? EMPTY), ...(action && { action }) });
      else removed.push(block);
    }
    return { type: 'block_entities', gameTime: this.#game.save.settings.gameTime, changed, removed };
  }
}
