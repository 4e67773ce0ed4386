import { stateName, stateOf } from '../../core/blocks/state-names.ts';
import { type BlockEdit, type Chunk, emptyChunk, setStateIn } from '../chunk.ts';
import { ChunkMap } from '../chunk-map.ts';
import { blocksBetween, type Vec3 } from '../coordinates.ts';

/** Nine unlit chunks around the origin, empty but for a stone floor whose top is at y = 0. */
export class Scene extends ChunkMap {
  constructor() {
    super();
    for (const [x, , z] of blocksBetween([-1, 0, -1], [1, 0, 1])) this.add(emptyChunk(x, z));
    this.fill([-16, -1, -16], [31, -1, 31], 'stone');
  }

  apply(edits: readonly BlockEdit[]): this {
    for (const [[x, y, z], state] of edits) setStateIn(this.chunk(x >> 4, z >> 4) as Chunk, x, y, z, state);
    return this;
  }

  fill(from: Vec3, to: Vec3, name: string): this {
    const state = stateOf(name);
    return this.apply([...blocksBetween(from, to)].map((position) => [position, state]));
  }

  put(position: Vec3, name: string): this {
    return this.fill(position, position, name);
  }

  nameAt(...position: Vec3): string {
    return stateName(this.getState(...position)).replace('minecraft:', '');
  }
}
