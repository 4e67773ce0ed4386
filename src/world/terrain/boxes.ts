import { stateOf } from '../../core/blocks/state-names.ts';
import { type Chunk, setStateIn } from '../chunk.ts';
import { blocksBetween, type Vec3 } from '../coordinates.ts';

/** One block, or all from the least corner to the greatest. */
export type Box = readonly [state: string, from: Vec3, to?: Vec3];

/** Lays the part of each that is in the chunk. A later one replaces an earlier one. */
export function layBoxes(chunk: Chunk, boxes: readonly Box[]): void {
  for (const [name, from, to = from] of boxes) {
    if (to[0] >> 4 < chunk.x || from[0] >> 4 > chunk.x || to[2] >> 4 < chunk.z || from[2] >> 4 > chunk.z) continue;
    const state = stateOf(name);
    for (const [x, y, z] of blocksBetween(from, to)) {
      if (x >> 4 === chunk.x && z >> 4 === chunk.z) setStateIn(chunk, x, y, z, state);
    }
  }
}
