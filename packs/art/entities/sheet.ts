import { facesOf, type Shape, type Side } from '../../../src/assets/entities/boxes.ts';
import { Canvas, ink, type Pixel } from '../paint/canvas.ts';
import type { Color } from '../paint/color.ts';

/** One texel of a box, as the finished model shows it. */
export interface Texel {
  readonly part: string;
  /** The box's place in its part. */
  readonly box: number;
  readonly side: Side;
  /** Whole pixels from the box's least corner. */
  readonly x: number;
  readonly y: number;
  readonly z: number;
  /** Pixels to the nearest edge of the face. */
  readonly inset: number;
  /** From -1 to 1, and the same on every run. */
  readonly grain: number;
  /** The pixel of a drawing that is laid upright on the face, from its top left. */
  of(drawing: Canvas): Pixel;
}

export type Painter = (texel: Texel) => Pixel;

const SIDES = [
  ['right', 'left'],
  ['bottom', 'top'],
  ['back', 'front'],
] as const;

export function grainAt(x: number, y: number): number {
  const hash = Math.imul(x * 374761393 + y * 668265263 + 7, 1274126177);
  return (((hash ^ (hash >>> 15)) >>> 8) % 3) - 1;
}

/** Paints a shape's sheet by what each texel is on the model, so that a painter needs no texture coordinates. */
export function paintSheet({ sheet, parts }: Shape, painter: Painter, canvas = new Canvas(...sheet)): Canvas {
  for (const [part, { boxes }] of Object.entries(parts)) {
    for (const [box, modelBox] of boxes.entries()) {
      for (const { rectangle, at } of facesOf(modelBox)) {
        const [left, top, width, height] = rectangle;
        const middle = at(0.5, 0.5);
        const axis = middle.findIndex((share) => share !== 0.5);
        const side = SIDES[axis][middle[axis]];
        canvas.paint((u, v, old) => {
          const [column, row] = [u - left, v - top];
          const [x, y, z] = at((column + 0.5) / width, (row + 0.5) / height).map((share, along) =>
            Math.min(Math.floor(share * modelBox.size[along]), modelBox.size[along] - 1),
          );
          const inset = Math.min(column, row, width - 1 - column, height - 1 - row);
          const of = (drawing: Canvas): Pixel =>
            column < drawing.width && row < drawing.height ? drawing.get(column, row) : undefined;
          return painter({ part, box, side, x, y, z, inset, grain: grainAt(u, v), of }) ?? old;
        }, rectangle);
      }
    }
  }
  return canvas;
}

/** A material with a little grain, and darker along the face's edges. */
export function plain(color: Color, { grain, inset }: Texel, tone = 0): Pixel {
  return ink(color, tone + grain * 0.2 - (inset === 0 ? 0.3 : 0));
}

export function onFront(texel: Texel, drawing: Canvas): Pixel {
  return texel.side === 'front' ? texel.of(drawing) : undefined;
}

export function isUpright({ side }: Pick<Texel, 'side'>): boolean {
  return side !== 'top' && side !== 'bottom';
}
