import type { ReadonlyMat4 } from 'gl-matrix';
import type { Id } from '../../core/identifier.ts';
import type { AtlasId } from '../atlases/atlas.ts';
import type { DisplayContext } from '../items/context.ts';
import type { Variant } from '../models/blockstate.ts';
import type { RuleUse } from '../optifine/rule-use.ts';
import type { PipelineName } from '../shaders/pipelines.ts';
import type { PlainTexture } from '../textures/plain-textures.ts';

export type Point = readonly [x: number, y: number, z: number];
export type PointMap = (point: Point) => Point;

export interface Quad {
  /** x, y, z of four corners, anticlockwise from the front. */
  readonly positions: readonly number[];
  /** u, v of the same corners, from 0 to 1. */
  readonly uvs: readonly number[];
  /** The normal that it is lit by, if that is not its own. */
  readonly normal?: Point;
}

/** A sprite, a file that the textures listener has loaded, or a texture of equipment. */
export type Skin = { readonly atlas: AtlasId; readonly sprite: Id } | { readonly file: Id } | PlainTexture;

/** The models that a piece was made from, and the file that chose them. A block's states count from its first. */
export type Origin =
  | { readonly kind: 'equipment'; readonly file: Id }
  | { readonly kind: 'block'; readonly block: Id; readonly state: number; readonly variants: readonly Variant[] }
  | {
      readonly kind: 'item';
      readonly item: Id;
      readonly file: Id;
      readonly display: DisplayContext;
      readonly models: readonly Id[];
    };

/** Quads that are drawn alike. A model is a list of these, in drawing order. */
export interface Piece {
  /** Keep the list for as long as it holds: what is derived from it is cached by its identity. */
  readonly quads: readonly Quad[];
  readonly skin: Skin;
  /** 0xRRGGBB, which multiplies the skin. */
  readonly color: number;
  /** From 0 to 1. */
  readonly alpha?: number;
  readonly pipeline: PipelineName;
  /** Poses the quads within their model. */
  readonly matrix?: ReadonlyMat4;
  /** The texture of the glint that lies over it. */
  readonly glint?: Id;
  /** The least block and sky light, from 0 to 15. */
  readonly emission?: number;
  /** How far its texture slides in a tick, for a pipeline that applies the texture matrix. */
  readonly scroll?: readonly [u: number, v: number];
  /** Unset for what code alone shapes, such as a mob. */
  readonly origin?: Origin;
  /** The rule of random entities that picked its skin. */
  readonly chosenBy?: RuleUse;
}

export function withOrigin(pieces: readonly Piece[], origin: Origin): Piece[] {
  return pieces.map((each) => ({ ...each, origin }));
}

export function originsOf(pieces: readonly Piece[]): Origin[] {
  return [...new Set(pieces.flatMap(({ origin }) => origin ?? []))];
}

export function piece(quads: readonly Quad[], skin: Skin, look?: Partial<Piece>): Piece {
  return { quads, skin, color: 0xffffff, pipeline: 'entityCutout', ...look };
}

export function moved([dx, dy, dz]: Point): PointMap {
  return ([x, y, z]) => [x + dx, y + dy, z + dz];
}

export function scaled(factor: number): PointMap {
  return ([x, y, z]) => [x * factor, y * factor, z * factor];
}

/** Right-handed degrees about x, then y, then z. */
export function turned(degrees: Point, [px, py, pz]: Point = [0, 0, 0]): PointMap {
  const [sinX, sinY, sinZ] = degrees.map((angle) => Math.sin((angle * Math.PI) / 180));
  const [cosX, cosY, cosZ] = degrees.map((angle) => Math.cos((angle * Math.PI) / 180));
  return (point) => {
    let [x, y, z] = [point[0] - px, point[1] - py, point[2] - pz];
    [y, z] = [y * cosX - z * sinX, y * sinX + z * cosX];
    [z, x] = [z * cosY - x * sinY, z * sinY + x * cosY];
    return [x * cosZ - y * sinZ + px, x * sinZ + y * cosZ + py, z + pz];
  };
}

/** Clockwise from above: south is 0 and west 90. */
export function yawed(degrees: number): PointMap {
  return turned([0, -degrees, 0]);
}

/** Applies the maps in order. */
export function mapQuads(quads: readonly Quad[], ...maps: PointMap[]): Quad[] {
  const mapped: PointMap = (start) => maps.reduce((point, map) => map(point), start);
  const back = moved(scaled(-1)(mapped([0, 0, 0])));
  return quads.map(({ positions, uvs, normal }) => ({
    positions: [0, 3, 6, 9].flatMap((at) => mapped([positions[at], positions[at + 1], positions[at + 2]])),
    uvs,
    normal: normal && back(mapped(normal)),
  }));
}

export function mapPieces(pieces: readonly Piece[], ...maps: PointMap[]): Piece[] {
  return pieces.map((each) => ({ ...each, quads: mapQuads(each.quads, ...maps) }));
}

/** Of length 1. */
export function normalOf({ positions }: Quad): Point {
  const edge = (corner: number): number[] => [0, 1, 2].map((axis) => positions[corner * 3 + axis] - positions[axis]);
  const [[ax, ay, az], [bx, by, bz]] = [edge(1), edge(3)];
  const normal: Point = [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
  return scaled(1 / (Math.hypot(...normal) || 1))(normal);
}
