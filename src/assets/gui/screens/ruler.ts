import type { TextLine } from '../../fonts/layout.ts';
import { cornersOf } from '../../fonts/text-quads.ts';
import { boundsOf } from '../elements.ts';
import { transformed } from '../geometry.ts';
import type { PlacedLine } from '../painter.ts';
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

/** Of turned text, the ink is the upright box around it. */
function measureLine({ line, transform }: PlacedLine): GlyphMeasure[] {
  const scale = Math.hypot(transform[0], transform[1]);
  return line.glyphs.map(({ glyph: { ink }, codePoint, advance, x }) => {
    const measure = { codePoint, pen: transform[4] + transform[0] * x, advance: advance * scale };
    if (!ink) return measure;
    const corners = cornersOf(x + ink.left, ink.top, x + ink.left + ink.width, ink.top + ink.height);
    const { left, top, right, bottom } = boundsOf([transformed(corners, transform)]);
    return { ...measure, ink: [left, top, right - left, bottom - top] };
  });
}

const spelling = ({ glyphs }: TextLine): string => glyphs.map(({ codePoint }) => codePoint).join();

/** The glyphs of the line that is pointed at, or else of the title, or else of the first. */
export function measureText({ painter, screen }: Widgets, point?: Point): GlyphMeasure[] {
  const title = screen.title === undefined ? undefined : spelling(painter.line(screen.title));
  const placed =
    (point && painter.lines.findLast((each) => measureLine(each).some((glyph) => isUnder(glyph, point)))) ??
    painter.lines.find(({ line }) => spelling(line) === title) ??
    painter.lines.at(0);
  return placed ? measureLine(placed) : [];
}

export function isUnder({ ink }: GlyphMeasure, point: Point): boolean {
  return ink !== undefined && point.every((along, axis) => along >= ink[axis] && along < ink[axis] + ink[axis + 2]);
}
