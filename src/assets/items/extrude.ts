import { type Direction, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/direction.ts';
import type { Sprite } from '../atlases/atlas.ts';
import { cellImage } from '../atlases/packed-rows.ts';
import { cornersOf } from '../models/cube-faces.ts';

/** In blocks, and from 0 to 1 across the sprite. */
export interface Panel {
  readonly positions: readonly number[];
  readonly uvs: readonly number[];
}

const [BACK, FRONT] = [7.5 / 16, 8.5 / 16];
/** In texels: keeps a side from sampling its neighbour. */
const INSET = 0.1;
const SIDES: readonly Direction[] = [UP, DOWN, WEST, EAST];

const extruded = new WeakMap<Sprite, Panel[]>();

function panel(
  direction: Direction,
  [left, top, right, bottom]: readonly number[],
  [u1, v1, u2, v2]: readonly number[],
): Panel {
  const positions = cornersOf(direction, [left, 1 - bottom, BACK], [right, 1 - top, FRONT]).flat();
  return { positions, uvs: [u1, v1, u1, v2, u2, v2, u2, v1] };
}

/** A layer of a generated model: a thin slab, with a side wherever a visible texel meets a clear one in any frame. */
export function extrude(sprite: Sprite): readonly Panel[] {
  const panels = extruded.get(sprite) ?? [
    panel(SOUTH, [0, 0, 1, 1], [0, 0, 1, 1]),
    panel(NORTH, [0, 0, 1, 1], [1, 0, 0, 1]),
    ...sidesOf(sprite),
  ];
  extruded.set(sprite, panels);
  return panels;
}

function sidesOf(sprite: Sprite): Panel[] {
  const { width, height } = sprite.shape;
  const span = (x: number, y: number, inset: number): number[] => [
    (x + inset) / width,
    (y + inset) / height,
    (x + 1 - inset) / width,
    (y + 1 - inset) / height,
  ];
  const open = new Uint8Array(width * height);
  for (const cell of new Set(sprite.animation?.frames.map(({ cell }) => cell) ?? [0]))
    markOpenSides(sprite, cell, open);
  const sides: Panel[] = [];
  for (let at = 0; at < open.length; at++) {
    if (open[at] === 0) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    for (const side of SIDES) if (open[at] & (1 << side)) sides.push(panel(side, span(x, y, 0), span(x, y, INSET)));
  }
  return sides;
}

/** Sets a bit, by direction, for each side of a visible texel that has none beyond it. */
function markOpenSides(sprite: Sprite, cell: number, open: Uint8Array): void {
  const { width, height, pixels } = cellImage(sprite, cell);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (pixels[at] >>> 24 === 0) continue;
      open[at] |=
        (+(y === 0 || pixels[at - width] >>> 24 === 0) << UP) |
        (+(y === height - 1 || pixels[at + width] >>> 24 === 0) << DOWN) |
        (+(x === 0 || pixels[at - 1] >>> 24 === 0) << WEST) |
        (+(x === width - 1 || pixels[at + 1] >>> 24 === 0) << EAST);
    }
  }
}
