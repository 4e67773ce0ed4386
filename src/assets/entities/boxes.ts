import { mapQuads, moved, type Point, type PointMap, type Quad, turned } from './piece.ts';

export type Side = 'top' | 'bottom' | 'right' | 'front' | 'left' | 'back';
export type SheetSize = readonly [width: number, height: number];

export interface BoxOptions {
  /** Reflected in x about its own centre. */
  readonly mirrored?: boolean;
  /** Turned half round x about its own centre. */
  readonly flipped?: boolean;
  /** How far each face moves outward. */
  readonly inflation?: number | Point;
  readonly only?: Side;
}

/** In pixels, 16 to a block. y is up, the model faces +z, and +x is its left. */
export interface ModelBox extends BoxOptions {
  readonly uv: readonly [u: number, v: number];
  readonly size: Point;
  readonly min: Point;
}

/** Boxes that turn together. */
export interface Part {
  readonly boxes: readonly ModelBox[];
  readonly pivot?: Point;
  /** Degrees about x, then y, then z. */
  readonly rest?: Point;
}

export interface Shape {
  /** The size that texels are counted in, whatever the image's. */
  readonly sheet: SheetSize;
  readonly parts: Readonly<Record<string, Part>>;
}

export interface Joint {
  /** Takes the place of the part's rest. */
  readonly turn?: Point;
  readonly move?: Point;
}

/** By part. */
export type Posture = Readonly<Record<string, Joint | undefined>>;

export interface BoxFace {
  readonly rectangle: readonly [left: number, top: number, width: number, height: number];
  /** From shares of the rectangle to shares of the box's size. */
  at(across: number, down: number): Point;
  readonly clockwise: boolean;
}

export function box(uv: ModelBox['uv'], size: Point, min: Point, options?: BoxOptions): ModelBox {
  return { uv, size, min, ...options };
}

/** Where each face of a box lies on its sheet. Faces without area are left out. */
export function facesOf({ uv: [u, v], size: [w, h, d], mirrored = false, flipped, only }: ModelBox): BoxFace[] {
  const unwrapped: Record<Side, readonly [BoxFace['rectangle'], BoxFace['at']]> = {
    top: [[u + d, v, w, d], (s, t) => [s, 1, t]],
    bottom: [[u + d + w, v, w, d], (s, t) => [s, 0, t]],
    right: [[u, v + d, d, h], (s, t) => [0, 1 - t, s]],
    front: [[u + d, v + d, w, h], (s, t) => [s, 1 - t, 1]],
    left: [[u + d + w, v + d, d, h], (s, t) => [1, 1 - t, 1 - s]],
    back: [[u + 2 * d + w, v + d, w, h], (s, t) => [1 - s, 1 - t, 0]],
  };
  const orient: PointMap = ([x, y, z]) => [mirrored ? 1 - x : x, flipped ? 1 - y : y, flipped ? 1 - z : z];
  return Object.entries(unwrapped)
    .filter(([side, [[, , width, height]]]) => width * height > 0 && side === (only ?? side))
    .map(([side, [rectangle, at]]) => ({
      rectangle,
      at: (across, down) => orient(at(across, down)),
      clockwise: (side === 'bottom') !== mirrored,
    }));
}

/** In the game's order, which shaders can tell by a vertex's number. */
const CORNERS = [
  [1, 0],
  [0, 0],
  [0, 1],
  [1, 1],
];

export function quadsOfBox(modelBox: ModelBox, [sheetWidth, sheetHeight]: SheetSize): Quad[] {
  const { min, size, inflation = 0 } = modelBox;
  const outward = typeof inflation === 'number' ? [inflation, inflation, inflation] : inflation;
  return facesOf(modelBox).map(({ rectangle: [left, top, width, height], at, clockwise }) => {
    const corners = clockwise ? CORNERS.toReversed() : CORNERS;
    return {
      positions: corners.flatMap(([s, t]) =>
        at(s, t).map((share, axis) => min[axis] - outward[axis] + share * (size[axis] + 2 * outward[axis])),
      ),
      uvs: corners.flatMap(([s, t]) => [(left + s * width) / sheetWidth, (top + t * height) / sheetHeight]),
    };
  });
}

function placementOf({ pivot, rest }: Part, joint: Posture[string]): PointMap[] {
  return [turned(joint?.turn ?? rest ?? [0, 0, 0], pivot), moved(joint?.move ?? [0, 0, 0])];
}

export function quadsOf({ sheet, parts }: Shape, posture: Posture = {}): Quad[] {
  return Object.entries(parts).flatMap(([name, part]) =>
    mapQuads(
      part.boxes.flatMap((modelBox) => quadsOfBox(modelBox, sheet)),
      ...placementOf(part, posture[name]),
    ),
  );
}

/** Some of a shape's parts. */
export function partsOf({ sheet, parts }: Shape, isKept: (name: string) => boolean): Shape {
  return { sheet, parts: Object.fromEntries(Object.entries(parts).filter(([name]) => isKept(name))) };
}
