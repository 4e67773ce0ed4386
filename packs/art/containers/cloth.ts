import { Canvas, type Ink, ink } from '../paint/canvas.ts';

// Pale linen, on which the game's dark grey titles can be read, hemmed in indigo.
export const LINEN = 0xd8ccb0;
export const INDIGO = 0x39447a;
export const GOLD = 0xf6c560;
export const RED = 0xc8483c;
export const GREEN = 0x5ca858;

/** A rectangle without its corner pixels. */
export function patch(width: number, height: number, fill: Ink | undefined, edge: Ink): Canvas {
  const canvas = new Canvas(width, height).fill(fill).outline(edge);
  for (const x of [0, width - 1]) for (const y of [0, height - 1]) canvas.set(x, y, undefined);
  return canvas;
}

export function panel(width: number, height: number, tone = 0): Canvas {
  const isStitch = (x: number, y: number): boolean =>
    ((y === 2 || y === height - 3) && x % 4 > 1 && x < width - 2) ||
    ((x === 2 || x === width - 3) && y % 2 === 0 && y > 2 && y < height - 3);
  return patch(width, height, ink(LINEN, tone), ink(INDIGO, -1)).retouch((old, x, y) =>
    isStitch(x, y) ? ink(INDIGO, 2) : old,
  );
}

export function pocket(width = 18, height = width, color = LINEN): Canvas {
  return new Canvas(width, height).fill(ink(color, -2)).bevel(-2);
}

/** It points to the right. */
export function arrow(width: number, height: number, fill: Ink): Canvas {
  const middle = (height - 1) / 2;
  return new Canvas(width, height).paint((x, y) => {
    const off = Math.abs(y - middle);
    return (x >= width - 1 - middle ? off <= width - 1 - x : off <= height / 8) ? fill : undefined;
  });
}

export function flame(fill: Ink): Canvas {
  return new Canvas(14).paint((x, y) => (Math.abs(x - 6.5) < Math.min(y * 0.55, 18 - y) ? fill : undefined));
}

/** Lays a cross-stitch over the middle of a canvas. */
export function crossed(canvas: Canvas, reach: number): Canvas {
  return canvas.paint((x, y, old) => {
    const [dx, dy] = [Math.abs(x - (canvas.width - 1) / 2), Math.abs(y - (canvas.height - 1) / 2)];
    return Math.abs(dx - dy) <= 1 && Math.max(dx, dy) <= reach ? ink(RED) : old;
  });
}
