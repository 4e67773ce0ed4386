import type { Point } from './screen.ts';
import type { Widgets } from './widgets.ts';

/** One glyph as it lies on a screen, in GUI units. */
export interface GlyphMeasure {
  readonly codePoint: number;
  readonly pen: number;
  readonly advance: number;
  /** Absent for a space. */
  readonly ink?: readonly [x: number, y: number, width: number, height: number];
}

/** The glyphs of a painted label. */
export function measureLabel({ line, at: [x, y] }: Widgets['labels'][number]): GlyphMeasure[] {
  return line.glyphs.map(({ glyph: { ink }, codePoint, advance, x: along }) => {
    const pen = x + along;
    return { codePoint, pen, advance, ink: ink && [pen + ink.left, y + ink.top, ink.width, ink.height] };
  });
}

export function isUnder({ ink }: GlyphMeasure, point: Point): boolean {
  return ink !== undefined && point.every((along, axis) => along >= ink[axis] && along < ink[axis] + ink[axis + 2]);
}
