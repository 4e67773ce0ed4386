import { mat4, quat, type ReadonlyMat4 } from 'gl-matrix';
import { type ModelBox, type Posture, quadsOfBox, type SheetSize } from './boxes.ts';
import type { Piece, Point, Quad } from './piece.ts';
import type { PartFilter } from './table/types.ts';

/** Pivots and boxes are in the model's pixels, with nothing turned or scaled. */
export interface ModelPart {
  readonly name: string;
  /** Its place in the model's list, which is before this part's, or -1. */
  readonly parent: number;
  readonly pivot: Point;
  /** Degrees about x, then y, then z. */
  readonly rest: Point;
  readonly scale: Point;
  readonly boxes: readonly ModelBox[];
}

/** A tree of parts, each with quads that never change: a pose only gives them matrices. */
export interface Model {
  readonly sheet: SheetSize;
  readonly parts: readonly (ModelPart & { readonly quads: readonly Quad[] })[];
}

/** From pixels to blocks. */
export const PIXELS: ReadonlyMat4 = mat4.fromScaling(mat4.create(), [1 / 16, 1 / 16, 1 / 16]);

const ORIGIN: Point = [0, 0, 0];
const turn = quat.create();

export function modelOf(sheet: SheetSize, parts: readonly ModelPart[]): Model {
  return {
    sheet,
    parts: parts.map((part) => ({ ...part, quads: part.boxes.flatMap((box) => quadsOfBox(box, sheet)) })),
  };
}

/** Scales and turns about a pivot, by degrees about x, then y, then z, and then moves. */
export function placing([x, y, z]: Point, move = ORIGIN, scale: Point = [1, 1, 1], pivot = ORIGIN): mat4 {
  return mat4.fromRotationTranslationScaleOrigin(mat4.create(), quat.fromEuler(turn, x, y, z), move, scale, pivot);
}

/** The first is applied last. */
export function product(first: ReadonlyMat4, ...others: ReadonlyMat4[]): mat4 {
  return others.reduce<mat4>((all, next) => mat4.multiply(all, all, next), mat4.clone(first));
}

/** Where a posture puts each part, in the order of the parts. `base` takes the model's pixels to their place. */
export function jointsOf({ parts }: Model, posture: Posture = {}, base: ReadonlyMat4 = PIXELS): mat4[] {
  const joints: mat4[] = [];
  for (const { name, parent, pivot, rest, scale } of parts) {
    const own = placing(posture[name]?.turn ?? rest, posture[name]?.move, scale, pivot);
    joints.push(mat4.multiply(own, joints[parent] ?? base, own));
  }
  return joints;
}

/** A piece for each part that shows. `joints` are from `jointsOf`. */
export function modelPieces(
  { parts }: Model,
  joints: readonly ReadonlyMat4[],
  look: Omit<Piece, 'quads' | 'matrix'>,
  { hide, only }: PartFilter = {},
): Piece[] {
  const hidden: boolean[] = [];
  const pieces: Piece[] = [];
  for (const [at, { name, parent, quads }] of parts.entries()) {
    hidden[at] = hidden[parent] || hide?.includes(name) === true;
    if (!hidden[at] && quads.length > 0 && (only?.includes(name) ?? true))
      pieces.push({ ...look, quads, matrix: joints[at] });
  }
  return pieces;
}

/** The same pieces, placed by a matrix. Their quads are shared. */
export function placedPieces(pieces: readonly Piece[], matrix: ReadonlyMat4): Piece[] {
  return pieces.map((each) => ({ ...each, matrix: each.matrix ? product(matrix, each.matrix) : matrix }));
}
