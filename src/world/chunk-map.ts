import { AIR, type StateId } from '../core/blocks/registry.ts';
import { type BlockView, type Chunk, ceilingOf, cellOf, floorOf, OPEN_SKY, type Section, stateIn } from './chunk.ts';
import { cellIndex, chunkKey, columnIndex, MAX_SECTION_Y, MIN_SECTION_Y } from './coordinates.ts';

/** The chunks that are loaded. All else reads as air under an open sky. */
export class ChunkMap implements BlockView {
  readonly #chunks = new Map<number, Chunk>();
  /** Reads come in runs within one chunk. */
  #last: Chunk | undefined;
  /** In sections: the heights that its chunks have reached. */
  lowest = MIN_SECTION_Y;
  highest = MAX_SECTION_Y;

  chunk(chunkX: number, chunkZ: number): Chunk | undefined {
    if (this.#last?.x !== chunkX || this.#last.z !== chunkZ) this.#last = this.#chunks.get(chunkKey(chunkX, chunkZ));
    return this.#last;
  }

  chunks(): IterableIterator<Chunk> {
    return this.#chunks.values();
  }

  get chunkCount(): number {
    return this.#chunks.size;
  }

  section(sectionX: number, sectionY: number, sectionZ: number): Section | undefined {
    const chunk = this.chunk(sectionX, sectionZ);
    return chunk?.sections[sectionY - (chunk.bottom ?? MIN_SECTION_Y)];
  }

  add(chunk: Chunk): void {
    this.#chunks.set(chunkKey(chunk.x, chunk.z), chunk);
    this.#last = chunk;
    this.lowest = Math.min(this.lowest, floorOf(chunk) >> 4);
    this.highest = Math.max(this.highest, ceilingOf(chunk) >> 4);
  }

  remove(chunkX: number, chunkZ: number): void {
    this.#chunks.delete(chunkKey(chunkX, chunkZ));
    this.#last = undefined;
  }

  /** Whether the eight chunks around this one are loaded. */
  hasNeighbours(chunkX: number, chunkZ: number): boolean {
    for (let dz = -1; dz <= 1; dz++) {
      for (let dx = -1; dx <= 1; dx++) if (!this.chunk(chunkX + dx, chunkZ + dz)) return false;
    }
    return true;
  }

  getState(x: number, y: number, z: number): StateId {
    const chunk = this.chunk(x >> 4, z >> 4);
    return chunk ? stateIn(chunk, x, y, z) : AIR;
  }

  /** An index into the world's biomes. */
  biomeIndexAt(x: number, y: number, z: number): number {
    const biomes = this.section(x >> 4, y >> 4, z >> 4)?.biomes ?? this.chunk(x >> 4, z >> 4)?.biomes;
    return biomes?.[columnIndex(x, z)] ?? 0;
  }

  /** Sky light in the high four bits, block light in the low four. */
  getLight(x: number, y: number, z: number): number {
    return cellOf(this.section(x >> 4, y >> 4, z >> 4)?.light ?? OPEN_SKY, cellIndex(x, y, z));
  }
}
