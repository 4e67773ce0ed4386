import { AIR, type StateId, withValue } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import type { BlockEdit, BlockView } from '../chunk.ts';
import { connected } from '../connections.ts';
import { blocksBetween, type Vec3 } from '../coordinates.ts';
import { pick, randomAt } from './noise.ts';
import { TREES, type TreeKind } from './trees.ts';
import { YARD } from './valley.ts';

/** Blocks to be built, with heights counted from the ground of the yard. A later block replaces an earlier one. */
export class Blueprint implements BlockView {
  readonly #blocks = new Map<string, BlockEdit>();

  getState(x: number, y: number, z: number): StateId {
    return this.#blocks.get(`${x},${y},${z}`)?.[1] ?? AIR;
  }

  /** `blocks` is one name, or several with spaces between to be picked from. Doors and tall plants get their tops. */
  fill(from: Vec3, to: Vec3, blocks: string): void {
    const states = blocks.split(' ').map(stateOf);
    for (const [x, y, z] of blocksBetween(from, to)) {
      const state = pick(randomAt(y, x, z), states);
      const upper = withValue(state, 'half', 'upper');
      this.#set([x, y, z], state);
      if (upper !== state) this.#set([x, y + 1, z], upper);
    }
  }

  /** Builds upwards from a place, a block for each name. */
  stack([x, y, z]: Vec3, ...blocks: string[]): void {
    for (const [above, block] of blocks.entries()) this.fill([x, y + above, z], [x, y + above, z], block);
  }

  /** The four sides of a box. */
  walls([x0, y0, z0]: Vec3, [x1, y1, z1]: Vec3, blocks: string): void {
    for (const z of [z0, z1]) this.fill([x0, y0, z], [x1, y1, z], blocks);
    for (const x of [x0, x1]) this.fill([x, y0, z0], [x, y1, z1], blocks);
  }

  tree([x, y, z]: Vec3, kind: TreeKind): void {
    const grow = (dx: number, dy: number, dz: number, state: StateId): void => {
      const position: Vec3 = [x + dx, y + dy, z + dz];
      if (this.getState(...position) === AIR) this.#set(position, state);
    };
    TREES[kind](grow, randomAt(y, x, z));
  }

  /** In world coordinates, with fences, panes, walls and stairs joined up. */
  finish(): BlockEdit[] {
    return [...this.#blocks.values()].map(([[x, y, z], state]) => [
      [x, YARD + y, z],
      connected(this, [x, y, z], state),
    ]);
  }

  #set(position: Vec3, state: StateId): void {
    this.#blocks.set(position.join(), [position, state]);
  }
}
