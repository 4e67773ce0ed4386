import type { Color } from './color.ts';

/** A place on a material's ramp. Each pack's style decides what colour that is. */
export interface Ink {
  readonly color: Color;
  /** Steps from the material's own colour: -3 is deep shadow, 3 a highlight. */
  readonly tone: number;
  readonly alpha: number;
}

export type Pixel = Ink | undefined;
export type Point = readonly [x: number, y: number];
export type Rect = readonly [x: number, y: number, width: number, height: number];

export function ink(color: Color, tone = 0, alpha = 255): Ink {
  return { color, tone, alpha };
}

export function wrap(value: number, size: number): number {
  return ((value % size) + size) % size;
}

/** An image of inks. Coordinates wrap round, so whatever is painted over an edge tiles. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Pixel[];

  constructor(width = 16, height = width) {
    this.width = width;
    this.height = height;
    this.#pixels = new Array<Pixel>(width * height).fill(undefined);
  }

  get(x: number, y: number): Pixel {
    return this.#pixels[wrap(y, this.height) * this.width + wrap(x, this.width)];
  }

  set(x: number, y: number, pixel: Pixel): this {
    this.#pixels[wrap(y, this.height) * this.width + wrap(x, this.width)] = pixel;
    return this;
  }

  /** Replaces each pixel of `area`, in row order. */
  paint(painter: (x: number, y: number, old: Pixel) => Pixel, area: Rect = [0, 0, this.width, this.height]): this {
    const [left, top, width, height] = area;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.set(x, y, painter(x, y, this.get(x, y)));
    }
    return this;
  }

  /** Like `paint`, but clear pixels stay clear. */
  retouch(painter: (old: Ink, x: number, y: number) => Pixel, area?: Rect): this {
    return this.paint((x, y, old) => old && painter(old, x, y), area);
  }

  fill(pixel: Pixel, area?: Rect): this {
    return this.paint(() => pixel, area);
  }

  shade(steps: number, area?: Rect): this {
    return this.retouch((old) => ({ ...old, tone: old.tone + steps }), area);
  }

  /** Scales every tone: below 1 calms a pattern, above 1 deepens it. */
  contrast(factor: number): this {
    return this.retouch((old) => ({ ...old, tone: old.tone * factor }));
  }

  /** Lights the top and left edges of `area` and shades the others. Negative steps sink it. */
  bevel(steps: number, [x, y, width, height]: Rect = [0, 0, this.width, this.height]): this {
    return this.shade(steps, [x, y, width - 1, 1])
      .shade(steps, [x, y + 1, 1, height - 2])
      .shade(-steps, [x + 1, y + height - 1, width - 1, 1])
      .shade(-steps, [x + width - 1, y + 1, 1, height - 2]);
  }

  outline(pixel: Pixel, area: Rect = [0, 0, this.width, this.height]): this {
    const [left, top, width, height] = area;
    const isEdge = (x: number, y: number): boolean =>
      x === left || y === top || x === left + width - 1 || y === top + height - 1;
    return this.paint((x, y, old) => (isEdge(x, y) ? pixel : old), area);
  }

  /** Lays the visible pixels of `sprite` on top. */
  stamp(sprite: Canvas, left = 0, top = 0): this {
    return this.paint((x, y, old) => sprite.get(x - left, y - top) ?? old, [left, top, sprite.width, sprite.height]);
  }

  /** Stamps `sprite` with a shadow of `steps` below and to the right of it. */
  emboss(sprite: Canvas, left = 0, top = 0, steps = 1): this {
    const shadow = (old: Ink, x: number, y: number): Ink =>
      sprite.get(x - left - 1, y - top - 1) ? { ...old, tone: old.tone - steps } : old;
    return this.retouch(shadow, [left + 1, top + 1, sprite.width, sprite.height]).stamp(sprite, left, top);
  }

  scatter(sprite: Canvas, points: readonly Point[]): this {
    for (const [x, y] of points) this.stamp(sprite, x, y);
    return this;
  }

  /** A new canvas. `crop()` copies. */
  crop([left, top, width, height]: Rect = [0, 0, this.width, this.height]): Canvas {
    return new Canvas(width, height).paint((x, y) => this.get(left + x, top + y));
  }

  /** A new canvas, flipped about the diagonal, which keeps the light at the top left. */
  transposed(): Canvas {
    return new Canvas(this.height, this.width).paint((x, y) => this.get(y, x));
  }
}
