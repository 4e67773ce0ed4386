import { AIR, STATE_COUNT } from '../../core/blocks/registry.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import type { BuildChunk, BuildSection } from './build.ts';

export const SECTION_CELLS = 4096;

/** Takes the build's coordinates. It may be an unknown block's number. */
export function stateAt(sections: readonly BuildSection[], x: number, y: number, z: number): number {
  const states = sections[(y >> 4) - sections[0]?.y]?.states ?? AIR;
  return typeof states === 'number' ? states : states[((y & 15) << 8) | ((z & 15) << 4) | (x & 15)];
}

/** 'minecraft:oak_stairs[facing=east,…]'. An unknown block keeps its own name. */
export function blockIn(chunk: BuildChunk | undefined, x: number, y: number, z: number): string {
  const state = chunk ? stateAt(chunk.sections, x, y, z) : AIR;
  return chunk && state >= STATE_COUNT ? chunk.unknown[state - STATE_COUNT].state : stateName(state);
}
