import { OPEN_SKY, type Section } from './chunk.ts';
import type { ChunkMap } from './chunk-map.ts';
import { cellIndex } from './coordinates.ts';

/** Smooth lighting looks two blocks out from a face. */
const PADDED_SIZE = 20;
export const PADDED_VOLUME = PADDED_SIZE ** 3;
/** Biomes reach this far beyond the section, for the widest blend of tints. */
const BIOME_MARGIN = 7;
const BIOME_SIZE = 16 + 2 * BIOME_MARGIN;

/** A section with two blocks of its surroundings: all that meshing it needs, in buffers that may be transferred. */
export interface Neighbourhood {
  /** By `paddedIndex`. */
  readonly states: Uint16Array;
  /** By `paddedIndex`: sky light in the high four bits, block light in the low four. */
  readonly light: Uint8Array;
  /** By `biomeIndex`: an index into the world's biomes. */
  readonly biomes: Uint8Array;
}

/** Each coordinate runs from -2 to 17. */
export function paddedIndex(x: number, y: number, z: number): number {
  return ((y + 2) * PADDED_SIZE + z + 2) * PADDED_SIZE + x + 2;
}

/** Each coordinate runs from -7 to 22. */
export function biomeIndex(x: number, z: number): number {
  return (z + BIOME_MARGIN) * BIOME_SIZE + x + BIOME_MARGIN;
}

const OUTSIDE: Section = { states: 0, light: OPEN_SKY };
/** The first and last coordinate that each of three sections in a row gives. */
const FIRST = [-2, 0, 16];
const LAST = [-1, 15, 17];

function copyPart(
  from: Uint16Array | Uint8Array | number,
  to: Uint16Array | Uint8Array,
  i: number,
  j: number,
  k: number,
): void {
  if (from === 0) return;
  const width = LAST[i] - FIRST[i] + 1;
  for (let y = FIRST[j]; y <= LAST[j]; y++) {
    for (let z = FIRST[k]; z <= LAST[k]; z++) {
      const target = paddedIndex(FIRST[i], y, z);
      const source = cellIndex(FIRST[i], y, z);
      if (typeof from === 'number') for (let x = 0; x < width; x++) to[target + x] = from;
      else for (let x = 0; x < width; x++) to[target + x] = from[source + x];
    }
  }
}

export function copyNeighbourhood(
  world: ChunkMap,
  sectionX: number,
  sectionY: number,
  sectionZ: number,
): Neighbourhood {
  const states = new Uint16Array(PADDED_VOLUME);
  const light = new Uint8Array(PADDED_VOLUME);
  for (let k = 0; k < 3; k++) {
    for (let i = 0; i < 3; i++) {
      for (let j = 0; j < 3; j++) {
        const section = world.section(sectionX + i - 1, sectionY + j - 1, sectionZ + k - 1) ?? OUTSIDE;
        copyPart(section.states, states, i, j, k);
        copyPart(section.light, light, i, j, k);
      }
    }
  }
  const biomes = new Uint8Array(BIOME_SIZE ** 2);
  for (let z = -BIOME_MARGIN; z < 16 + BIOME_MARGIN; z++) {
    for (let x = -BIOME_MARGIN; x < 16 + BIOME_MARGIN; x++) {
      biomes[biomeIndex(x, z)] = world.biomeIndexAt(16 * sectionX + x, 16 * sectionY, 16 * sectionZ + z);
    }
  }
  return { states, light, biomes };
}
