import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { Fault } from '../../core/problem.ts';
import type { BuildChunk } from '../../formats/builds/build.ts';
import type { Chunk } from '../../world/chunk.ts';
import type { Undrawn } from './undrawn.ts';

/** What decides a build's chunks as they are drawn. */
export interface ChunkSettings {
  readonly dimension: Id;
  readonly hasSkylight: boolean;
  /** The highest layer that is kept. */
  readonly cut?: number;
  /** The mods' states that are no opaque cubes, by their places in the list of those. */
  readonly seeThrough: readonly number[];
}

export interface ChunkRequest {
  readonly settings: ChunkSettings;
  readonly places: readonly (readonly [x: number, z: number])[];
}

/** A build's chunk, lit and ready for a world. Where the build has none, it is air. */
export interface ShownChunk extends Pick<BuildChunk, 'blockEntities' | 'entities'> {
  readonly chunk: Chunk;
  /** Of its cells, whatever is cut away. A mod's state counts as `STATE_COUNT` plus its place in their list. */
  readonly counts: ReadonlyMap<StateId, number>;
  /** Likewise. */
  readonly undrawn: readonly Undrawn[];
  /** The heights of its lowest and highest layer of sections that are not air. */
  readonly span?: readonly [bottom: number, top: number];
  readonly faults: readonly Fault[];
}

/** Chunks name biomes and mods' states by their places in two lists, which grow as more of the build is read. */
export interface ChunkReply {
  readonly chunks: readonly ShownChunk[];
  /** What the lists have gained since the last reply. The first biome is '', for where none is stored. */
  readonly biomes: readonly Id[];
  readonly foreign: readonly string[];
}
