import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { Fault } from '../../core/problem.ts';
import type { RangeSource } from '../../zpak/range-source.ts';

export type Position = readonly [x: number, y: number, z: number];
export type Fields = { readonly [key: string]: Json };

/** A directory tree that is only ever read. Paths use "/", and '' is the folder itself. */
export interface SaveFolder {
  /** What lies directly in a directory. Empty if there is none. */
  list(path: string): Promise<readonly { readonly name: string; readonly isDirectory: boolean }[]>;
  /** The file as it is now, or undefined if there is none. It is never closed, so it must hold nothing open. */
  open(path: string): Promise<RangeSource | undefined>;
}

/** What was dropped or named. */
export type BuildInput = { readonly name: string } & ({ readonly file: RangeSource } | { readonly folder: SaveFolder });

export interface Place {
  readonly dimension: Id;
  /** Between the feet. */
  readonly at: Position;
  readonly yaw: number;
  readonly pitch: number;
}

export interface BuildDimension {
  readonly id: Id;
  /** Its dimension type, such as 'minecraft:the_nether'. A data pack's may be any. */
  readonly type: Id;
  /** Its generator is the superflat one, whose horizon the game draws lower. */
  readonly isFlat?: boolean;
}

/** A pack that lies in a world's folder. */
export interface WorldPack {
  readonly tree: 'assets' | 'data';
  readonly name: string;
  /** From the world's folder. */
  readonly path: string;
  readonly isDirectory: boolean;
}

/** Plain data. */
export interface BuildInfo {
  readonly format: 'structure' | 'schem' | 'litematic' | 'world';
  /** A world's own name, or else the file's. */
  readonly name: string;
  readonly dataVersion: number;
  /** A single file's box, whose minimum corner is at 0, 0, 0. It may be up to 4,064 high. A world has none. */
  readonly size?: Position;
  /** A single file's cells that are not air. */
  readonly nonAir?: number;
  /** Those that have region files. A single file has the overworld. */
  readonly dimensions: readonly BuildDimension[];
  /** Where a world opens: at its player, or at its spawn, or else where it has blocks. */
  readonly start?: Place;
  /** The resource pack, and then the data packs that are not disabled, bottom first. */
  readonly packs: readonly WorldPack[];
  /** Warnings about the whole. */
  readonly faults: readonly Fault[];
}

/** 16³ blocks: x runs fastest, then z, then y. A number stands for an array that is that number throughout. */
export interface BuildSection {
  readonly y: number;
  /** By today's names. A value from `STATE_COUNT` up stands for the chunk's `unknown[value - STATE_COUNT]`. */
  readonly states: Uint16Array | StateId;
  /** Sky light in the high four bits, block light in the low four. 0 unless the chunk `isLit`. */
  readonly light: Uint8Array | number;
  /** 4³ cubes in the same order, as indices into the chunk's `biomes`. Absent if none are stored. */
  readonly biomes?: Uint8Array | number;
}

/** A block that the block table lacks, such as a mod's. */
export interface UnknownState {
  /** 'create:shaft[axis=x]', with its properties sorted. */
  readonly state: string;
  /** In this chunk. */
  readonly count: number;
}

export interface BuildBlockEntity {
  readonly block: Position;
  /** In today's form. A text is '' or an object, so that it reads the same over every base. */
  readonly data: Fields;
}

export interface BuildEntity {
  /** The same at each read, and no other's in its dimension. */
  readonly id: string;
  readonly type: Id;
  /** For a frame or a painting, `x`, `y` and `z` are the centre of its block. */
  readonly pose: Readonly<Record<'x' | 'y' | 'z' | 'yaw' | 'pitch', number>>;
  readonly equipment: Readonly<Record<string, ItemStack>>;
  readonly data: Fields;
  /** The id of what it rides, which is in the same chunk. */
  readonly vehicle?: string;
}

/** Plain data, in arrays of its own, which the caller may change or transfer. */
export interface BuildChunk {
  readonly x: number;
  readonly z: number;
  /** The lowest first, with no gaps, at any height. All else is air. */
  readonly sections: readonly BuildSection[];
  /** If not, its light must be computed. */
  readonly isLit: boolean;
  /** The light above its sections, if it `isLit`. */
  readonly lightAbove: number;
  readonly biomes: readonly Id[];
  readonly unknown: readonly UnknownState[];
  readonly blockEntities: readonly BuildBlockEntity[];
  readonly entities: readonly BuildEntity[];
}

/** No chunk and no fault: nothing is there, or it is only half generated. */
export interface ChunkRead {
  readonly chunk?: BuildChunk;
  /** Each names the chunk and its file. A chunk whose entities are damaged comes without them. */
  readonly faults: readonly Fault[];
}

/** An open build. Its calls may overlap, and reject only when its files are out of reach. */
export interface Build {
  readonly info: BuildInfo;
  /** Reads it anew each time. */
  chunk(dimension: Id, x: number, z: number): Promise<ChunkRead>;
  /** Where to stand after a switch to this dimension of a world. Undefined if no blocks are found in it. */
  placeIn(dimension: Id): Promise<Place | undefined>;
  /** One of `info.packs` as a zip, even if it is a folder. Rejects with a `FaultError` if it is too large. */
  readPack(pack: WorldPack): Promise<Uint8Array<ArrayBuffer>>;
}
