import type { Id } from '../../../core/identifier.ts';
import type { BuildInfo, Position } from '../build.ts';
import type { Placed } from '../placed.ts';

/** Cells with x running fastest, then z, then y. */
export interface Box {
  readonly corner: Position;
  readonly size: Position;
  readonly cells: Uint16Array;
}

/** What a single file holds. All positions count from its minimum corner. */
export interface Contents {
  readonly format: Exclude<BuildInfo['format'], 'world'>;
  readonly version: number;
  readonly size: Position;
  /** Of states. Where they overlap, the later one's blocks win. */
  readonly boxes: readonly Box[];
  readonly unknown: readonly string[];
  /** Of the whole, with one layer or all. */
  readonly biomes?: Box & { readonly names: readonly Id[] };
  readonly blockEntities: readonly Placed[];
  readonly entities: readonly Placed[];
}

export const ORIGIN: Position = [0, 0, 0];

export const volumeOf = ([x, y, z]: Position): number => x * y * z;

export const indexIn = ([width, , length]: Position, x: number, y: number, z: number): number =>
  x + width * (z + length * y);
