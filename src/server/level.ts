import { blockOf, type StateId } from '../core/blocks/registry.ts';
import { DIRECTIONS } from '../core/direction.ts';
import type { NbtCompound } from '../formats/nbt/nbt.ts';
import { stateNamed } from '../protocol/palette.ts';
import type { BlockAction } from '../protocol/play-state.ts';
import type { Biome } from '../world/biomes.ts';
import { type BlockEdit, type BlockView, type Chunk, setStateIn, stateIn } from '../world/chunk.ts';
import { ChunkMap } from '../world/chunk-map.ts';
import { connected } from '../world/connections.ts';
import { columnIndex, isInWorld, sectionKey, stepped, type Vec3 } from '../world/coordinates.ts';
import type { Dimension } from '../world/dimensions.ts';
import { lightChunk, relight } from '../world/light.ts';
import { positionOfCell } from './saves/chunk-edits.ts';
import { BLOCK_TABLES } from './saves/records.ts';
import { Table } from './saves/table.ts';
import type { WorldSave } from './saves/world-save.ts';
import type { Terrain } from './terrain.ts';

/** Has the last word on a placed block, given the shape that its neighbours suggest. */
export type StateOverride = (suggested: StateId) => StateId;

/** One dimension's blocks and light. Any block can be read or written: its chunk is made when it is needed. */
export class Level implements BlockView {
  readonly dimension: Dimension;
  readonly terrain: Terrain;
  readonly loaded = new ChunkMap();
  /** How many chunks have been made so far. */
  generated = 0;
  /** By 'x,y,z'. */
  readonly blockEntities: Table<NbtCompound>;
  /** By 'x,y,z'. Not saved: a world opens with its chests shut. */
  readonly actions: Table<BlockAction>;
  readonly #save: WorldSave;
  readonly #onChange: (sections: readonly Vec3[]) => void;
  #hasSkylight = true;

  /** `onChange` is told of the sections whose blocks or light an edit changed. */
  constructor(dimension: Dimension, save: WorldSave, terrain: Terrain, onChange: (sections: readonly Vec3[]) => void) {
    this.dimension = dimension;
    this.blockEntities = save.tables[BLOCK_TABLES[dimension]];
    this.actions = new Table([], save.undoLog);
    this.#save = save;
    this.terrain = terrain;
    this.#onChange = onChange;
  }

  /** True if that is news, in which case every chunk is dropped, to be lit anew. */
  setSkylight(hasSkylight: boolean): boolean {
    if (hasSkylight === this.#hasSkylight) return false;
    this.#hasSkylight = hasSkylight;
    for (const { x, z } of this.loaded.chunks()) this.loaded.remove(x, z);
    return true;
  }

  getState(x: number, y: number, z: number): StateId {
    return stateIn(this.#chunk(x >> 4, z >> 4), x, y, z);
  }

  biomeAt(x: number, z: number): Biome {
    return this.terrain.biomes[this.#chunk(x >> 4, z >> 4).biomes[columnIndex(x, z)]];
  }

  /** A chunk with its neighbours loaded, which makes its light final. */
  litChunk(chunkX: number, chunkZ: number): Chunk {
    for (let dz = -1; dz <= 1; dz++) for (let dx = -1; dx <= 1; dx++) this.#chunk(chunkX + dx, chunkZ + dz);
    return this.#chunk(chunkX, chunkZ);
  }

  /** Sets blocks exactly as given. Returns how many of them are now different. */
  setExactly(edits: readonly BlockEdit[]): number {
    return this.#edit(edits, () => {});
  }

  /** Sets blocks, and joins them and their neighbours up. Returns how many of them are now different. */
  set(edits: readonly BlockEdit[], override: StateOverride = (state) => state): number {
    return this.#edit(edits, (write) => {
      const placed = new Set(edits.map(([position]) => position.join()));
      const around = (position: Vec3): Vec3[] => DIRECTIONS.map((side) => stepped(position, side));
      const unsettled = edits.flatMap(([position]) => [position, ...around(position)]);
      for (const position of unsettled) {
        const present = this.getState(...position);
        const suggested = connected(this, position, present);
        if (suggested === present) continue;
        if (write([position, placed.has(position.join()) ? override(suggested) : suggested])) {
          unsettled.push(...around(position));
        }
      }
    });
  }

  #edit(edits: readonly BlockEdit[], followUp: (write: (edit: BlockEdit) => boolean) => void): number {
    const originals = new Map<string, BlockEdit>();
    const write = ([position, state]: BlockEdit): boolean => {
      const present = this.getState(...position);
      if (present === state || !isInWorld(position)) return false;
      if (!originals.has(position.join())) originals.set(position.join(), [position, present]);
      setStateIn(this.litChunk(position[0] >> 4, position[2] >> 4), ...position, state);
      return true;
    };
    edits.forEach(write);
    followUp(write);
    const differs = (edit?: BlockEdit): boolean => edit !== undefined && this.getState(...edit[0]) !== edit[1];
    for (const [key, [position, original]] of originals) {
      if (blockOf(original) === blockOf(this.getState(...position))) continue;
      this.blockEntities.set(key, undefined);
      this.actions.set(key, undefined);
    }
    const replaced = [...originals.values()].filter(differs);
    if (replaced.length > 0) this.#save.undoLog.note(() => this.setExactly(replaced));
    this.#publish(replaced.map(([position]) => position));
    return edits.filter(([position]) => differs(originals.get(position.join()))).length;
  }

  #publish(changed: readonly Vec3[]): void {
    const sections = new Map<number, Vec3>();
    const touch = (x: number, y: number, z: number): void => {
      const key = sectionKey(x >> 4, y >> 4, z >> 4);
      if (!sections.has(key)) sections.set(key, [x >> 4, y >> 4, z >> 4]);
    };
    for (const position of changed) {
      touch(...position);
      this.#save.addEdit(this.dimension, [position, this.getState(...position)]);
    }
    relight(this.loaded, changed, touch, this.#hasSkylight);
    this.#onChange([...sections.values()]);
  }

  #chunk(chunkX: number, chunkZ: number): Chunk {
    const present = this.loaded.chunk(chunkX, chunkZ);
    if (present) return present;
    const chunk = this.terrain.generate(chunkX, chunkZ);
    this.generated++;
    for (const [cell, name] of this.#save.editsIn(this.dimension, chunkX, chunkZ)) {
      setStateIn(chunk, ...positionOfCell(cell), stateNamed(name));
    }
    this.loaded.add(chunk);
    lightChunk(this.loaded, chunk, this.#hasSkylight);
    return chunk;
  }
}
