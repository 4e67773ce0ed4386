import type { Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonPath } from '../../formats/json/parse.ts';
import type { ResourceFile } from '../../resources/snapshot.ts';

/** A fault that may know its place in the JSON rather than its line. */
export interface Finding extends Fault {
  readonly at?: JsonPath;
}

/** x, y, z. Lengths are in sixteenths of a block, and angles in degrees. */
export type Vector = readonly number[];

export interface Face {
  readonly direction: Direction;
  /** An index into its geometry's `slots`. */
  readonly slot: number;
  /** u1, v1, u2, v2, from 0 to 16 across the sprite. */
  readonly uv: readonly number[];
  /** Quarter turns of the texture. */
  readonly turns: number;
  readonly cullface?: Direction;
  readonly tintIndex: number;
}

export interface ElementRotation {
  readonly origin: Vector;
  /** About x, then y, then z. */
  readonly angles: Vector;
  readonly rescale: boolean;
}

export interface Element {
  readonly from: Vector;
  readonly to: Vector;
  readonly rotation?: ElementRotation;
  readonly shade?: Direction;
  readonly emission: number;
  /** Only those with an area. */
  readonly faces: readonly Face[];
}

/** The place of a face in its file. */
export type FacePlace = readonly [element: number, face: string];

/** A texture variable that faces use. */
export interface SlotUse {
  readonly name: string;
  readonly firstFace: FacePlace;
  /** The first face whose UVs leave the image. */
  readonly overshoot?: FacePlace;
}

/** A model's elements, with all that checking them needs in the open. */
export interface Geometry {
  readonly slots: readonly SlotUse[];
  /** The `Element`s as JSON: text leaves a worker and compares quickly, and most models are never baked. */
  readonly packed: string;
  /** What the game ignores in them. */
  readonly findings?: readonly Finding[];
}

export function elementsOf(geometry: Geometry): Element[] {
  return JSON.parse(geometry.packed);
}

/** '#name' for another variable, a sprite's id, or a sprite that is forced to be translucent. */
export type TextureValue = string | { readonly translucent: Id };

export interface DisplayTransform {
  readonly rotation: Vector;
  readonly translation: Vector;
  readonly scale: Vector;
}

export interface Override {
  /** Its place in the file's list. */
  readonly index: number;
  readonly predicate: readonly (readonly [property: string, threshold: number])[];
  readonly model: Id;
}

/** One file, as it is written: what it leaves out comes from its parents. */
export interface Model {
  parent?: Id;
  textures?: ReadonlyMap<string, TextureValue>;
  geometry?: Geometry;
  ambientOcclusion?: boolean;
  guiLight?: 'front' | 'side';
  /** By context, such as 'gui'. */
  display?: ReadonlyMap<string, DisplayTransform>;
  overrides?: readonly Override[];
  /** It names a mod's loader, which reads keys that the game does not. */
  modded?: true;
}

export interface ModelFile {
  readonly id: Id;
  readonly file: ResourceFile;
  readonly content: Readonly<Model> | { readonly fault: Fault };
}
