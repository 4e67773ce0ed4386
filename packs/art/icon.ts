import { Canvas, ink } from './paint/canvas.ts';
import type { Color } from './paint/color.ts';

const SIZE = 64;
/** Half the cube's width, which is also the height of its sides. */
const EDGE = 32;

/** A pack's icon: one block, seen from above a corner. */
export function blockIcon(top: Canvas, side: Canvas, background: Color): Canvas {
  return new Canvas(SIZE + 16).paint((column, row) => {
    const [x, y] = [(column + 0.5 - 8 - EDGE) / EDGE, (row + 0.5 - 8) / EDGE];
    const depth = y - 1 + Math.abs(x) / 2;
    const [face, u, v, shade] =
      depth < 0 ? [top, y + x / 2, y - x / 2, 0.6] : [side, x < 0 ? x + 1 : x, depth, x < 0 ? -0.4 : -2];
    const inside = Math.abs(x) < 1 && Math.min(u, v) >= 0 && Math.max(u, v) < 1;
    const pixel = inside ? face.get(Math.floor(u * 16), Math.floor(v * 16)) : undefined;
    return pixel ? { ...pixel, tone: pixel.tone + shade } : ink(background);
  });
}
