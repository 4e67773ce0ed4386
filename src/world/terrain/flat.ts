import type { StateId } from '../../core/blocks/registry.ts';
import { type Chunk, compact, emptyChunk } from '../chunk.ts';
import { SECTION_VOLUME } from '../coordinates.ts';

const LAYER = 256;

/** A chunk, unlit, whose every column holds these states, upward from the bottom of the world. */
export function flatChunk(column: readonly StateId[], chunkX: number, chunkZ: number): Chunk {
  const chunk = emptyChunk(chunkX, chunkZ);
  for (let first = 0; first < column.length; first += 16) {
    const states = new Uint16Array(SECTION_VOLUME);
    for (const [y, state] of column.slice(first, first + 16).entries()) states.fill(state, y * LAYER, (y + 1) * LAYER);
    chunk.sections[first >> 4].states = compact(states);
  }
  return chunk;
}
