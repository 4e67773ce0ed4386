import type { StateId } from '../core/blocks/registry.ts';
import type { BlockEdit, BlockView } from './chunk.ts';
import type { Vec3 } from './coordinates.ts';

/** A world as it would be after some edits. The world itself is not touched. */
export class EditedView implements BlockView {
  readonly #world: BlockView;
  readonly #states = new Map<string, StateId>();

  constructor(world: BlockView, edits: readonly BlockEdit[]) {
    this.#world = world;
    for (const edit of edits) this.set(edit);
  }

  getState(x: number, y: number, z: number): StateId {
    return this.#states.get(`${x},${y},${z}`) ?? this.#world.getState(x, y, z);
  }

  set([position, state]: BlockEdit): void {
    this.#states.set(position.join(), state);
  }

  isEdited(position: Vec3): boolean {
    return this.#states.has(position.join());
  }
}
