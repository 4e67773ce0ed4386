import type { EntityPatch } from '../protocol/play-state.ts';
import { chunkCoordinate } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';
import type { Player } from './player.ts';

/** Out of sight, a player's place matters only to the locator bar. */
const TICKS_BETWEEN_FAR_MOVES = 20;

export interface Move {
  readonly player: Player;
  readonly from: Pose;
}

/** Holds back from one viewer the moves of players who are out of its sight. */
export class FarMoves {
  readonly #viewer: Player;
  /** Where the viewer last heard that each was. */
  readonly #held = new Map<Player, Pose>();

  constructor(viewer: Player) {
    this.#viewer = viewer;
  }

  /** Of those who have just moved and those who were held back, the poses that are due now. */
  due(moves: readonly Move[], gameTime: number): EntityPatch[] {
    const held = this.#held;
    for (const { player, from } of moves) if (player !== this.#viewer && !held.has(player)) held.set(player, from);
    const due: EntityPatch[] = [];
    for (const [player, from] of held) {
      const { id, pose } = player;
      if (gameTime % TICKS_BETWEEN_FAR_MOVES !== 0 && !this.#sees(pose) && !this.#sees(from)) continue;
      held.delete(player);
      due.push({ id, pose });
    }
    return due;
  }

  forget(player: Player): void {
    this.#held.delete(player);
  }

  #sees({ x, z }: Pose): boolean {
    return this.#viewer.chunks.isNear({ x: chunkCoordinate(x), z: chunkCoordinate(z) }, 1);
  }
}
