import { type TrueType, viewOf } from './truetype.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
  /** Otherwise it is the control point of a quadratic curve. */
  readonly onCurve: boolean;
}

const POINT = { onCurve: 1, shortX: 2, shortY: 4, repeat: 8, sameX: 16, sameY: 32 };
const PART = { words: 1, offsets: 2, scale: 8, more: 32, twoScales: 64, matrix: 128 };
/** Ends a composite glyph that holds itself. */
const MOST_PARTS = 64;

/** Reads big-endian numbers one after another. */
function readerAt(view: DataView, start: number): (bytes: 1 | 2, signed?: boolean) => number {
  let at = start;
  return (bytes, signed) => {
    at += bytes;
    if (bytes === 1) return signed ? view.getInt8(at - 1) : view.getUint8(at - 1);
    return signed ? view.getInt16(at - 2) : view.getUint16(at - 2);
  };
}

type Read = ReturnType<typeof readerAt>;

/** A glyph's closed contours, in the font's units with y up. Throws a `RangeError` at damaged data. */
export function contoursOf(
  font: TrueType,
  index: number,
  budget: { parts: number } = { parts: MOST_PARTS },
): Point[][] {
  const view = viewOf(font);
  const [start, end] = [index, index + 1].map((at) =>
    font.longOffsets ? view.getUint32(font.loca + 4 * at) : 2 * view.getUint16(font.loca + 2 * at),
  );
  if (start === end) return [];
  const count = view.getInt16(font.glyf + start);
  const read = readerAt(view, font.glyf + start + 10);
  if (count >= 0) return simpleContours(read, count);

  const contours: Point[][] = [];
  for (let flags = PART.more; flags & PART.more; ) {
    if (budget.parts-- === 0) throw new RangeError('A composite glyph has too many parts.');
    flags = read(2);
    const part = read(2);
    const place = placementOf(read, flags);
    contours.push(...contoursOf(font, part, budget).map((contour) => contour.map(place)));
  }
  return contours;
}

function placementOf(read: Read, flags: number): (point: Point) => Point {
  const [dx, dy] = [0, 1].map(() => read(flags & PART.words ? 2 : 1, true) * (flags & PART.offsets ? 1 : 0));
  const next = (kinds: number, otherwise: number): number => (flags & kinds ? read(2, true) / 0x4000 : otherwise);
  const a = next(PART.scale | PART.twoScales | PART.matrix, 1);
  const b = next(PART.matrix, 0);
  const c = next(PART.matrix, 0);
  const d = next(PART.twoScales | PART.matrix, a);
  return ({ x, y, onCurve }) => ({ x: a * x + c * y + dx, y: b * x + d * y + dy, onCurve });
}

function simpleContours(read: Read, count: number): Point[][] {
  const ends = Array.from({ length: count }, () => read(2) + 1);
  for (let hints = read(2); hints > 0; hints--) read(1);
  const flags: number[] = [];
  while (flags.length < (ends.at(-1) ?? 0)) {
    const flag = read(1);
    flags.push(...Array(flag & POINT.repeat ? 1 + read(1) : 1).fill(flag));
  }
  const coordinates = (short: number, same: number): number[] => {
    let value = 0;
    return flags.map((flag) => {
      if (flag & short) value += flag & same ? read(1) : -read(1);
      else if (!(flag & same)) value += read(2, true);
      return value;
    });
  };
  const xs = coordinates(POINT.shortX, POINT.sameX);
  const ys = coordinates(POINT.shortY, POINT.sameY);
  const points = flags.map((flag, at) => ({ x: xs[at], y: ys[at], onCurve: (flag & POINT.onCurve) !== 0 }));
  return ends.map((end, at) => points.slice(ends[at - 1] ?? 0, end)).filter((contour) => contour.length > 1);
}

/** SVG path data. Between two control points lies an implied point on the curve. */
export function pathOfContour(contour: readonly Point[]): string {
  const endAt = (at: number): string => {
    const [point, next] = [contour[at], contour[(at + 1) % contour.length]];
    if (point.onCurve) return `${point.x} ${point.y}`;
    return next.onCurve ? `${next.x} ${next.y}` : `${(point.x + next.x) / 2} ${(point.y + next.y) / 2}`;
  };
  const steps = contour.map(({ x, y, onCurve }, at) => (onCurve ? `L${x} ${y}` : `Q${x} ${y} ${endAt(at)}`));
  return `M${endAt(contour.length - 1)}${steps.join('')}Z`;
}
