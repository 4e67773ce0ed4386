import { type Direction, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../core/direction.ts';
import type { Sprite } from '../atlases/atlas.ts';
import { cornersOf } from '../models/cube-faces.ts';

/** In blocks, and from 0 to 1 across the sprite. */
export interface Panel {
  readonly positions: readonly number[];
  readonly uvs: readonly number[];
}

const [BACK, FRONT] = [7.5 / 16, 8.5 / 16];
/** In texels: keeps a side from sampling its neighbour. */
const INSET = 0.1;
/** Each side of a texel, with the step to the texel beyond it. */
const SIDES: readonly (readonly [Direction, dx: number, dy: number])[] = [
  [UP, 0, -1],
  [DOWN, 0, 1],
  [WEST, -1, 0],
  [EAST, 1, 0],
];

const extruded = new WeakMap<Sprite, Panel[]>();

function panel(
  direction: Direction,
  [left, top, right, bottom]: readonly number[],
  [u1, v1, u2, v2]: readonly number[],
): Panel {
  const positions = cornersOf(direction, [left, 1 - bottom, BACK], [right, 1 - top, FRONT]).flat();
  return { positions, uvs: [u1, v1, u1, v2, u2, v2, u2, v1] };
}

/** The index of the first texel of one of an image's cells. */
export function cellStart({ shape, imageWidth }: Sprite, cell: number): number {
  const columns = Math.floor(imageWidth / shape.width);
  return Math.floor(cell / columns) * shape.height * imageWidth + (cell % columns) * shape.width;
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
  const { pixels, imageWidth, animation } = sprite;
  const { width, height } = sprite.shape;
  const starts = [...new Set(animation?.frames.map(({ cell }) => cell) ?? [0])].map((cell) => cellStart(sprite, cell));
  const shows = (start: number, x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && pixels[start + y * imageWidth + x] >>> 24 > 0;
  const span = (x: number, y: number, inset: number): number[] => [
    (x + inset) / width,
    (y + inset) / height,
    (x + 1 - inset) / width,
    (y + 1 - inset) / height,
  ];
  const sides: Panel[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const showing = starts.filter((start) => shows(start, x, y));
      if (showing.length === 0) continue;
      for (const [direction, dx, dy] of SIDES) {
        if (showing.some((start) => !shows(start, x + dx, y + dy)))
          sides.push(panel(direction, span(x, y, 0), span(x, y, INSET)));
      }
    }
  }
  return sides;
}
