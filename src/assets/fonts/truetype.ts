import { FaultError } from '../../core/problem.ts';
import { floorIndex } from './glyph.ts';

/** A checked TrueType file. Plain data; the numbers are offsets into `bytes` unless they say otherwise. */
export interface TrueType {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly unitsPerEm: number;
  readonly glyphCount: number;
  readonly metricCount: number;
  readonly longOffsets: boolean;
  readonly hmtx: number;
  readonly loca: number;
  readonly glyf: number;
  /** The Unicode subtable of `cmap`. */
  readonly characters: number;
}

const COLLECTION = 0x74746366;
const CFF = 0x4f54544f;
const SIGNATURES = [0x10000, 0x74727565];

export function viewOf({ bytes }: Pick<TrueType, 'bytes'>): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Throws a `FaultError`. */
export function readTrueType(bytes: Uint8Array<ArrayBuffer>): TrueType {
  try {
    return readTables(bytes);
  } catch (error) {
    throw error instanceof RangeError ? refusal('The font file is cut off.') : error;
  }
}

function refusal(cause: string): FaultError {
  return new FaultError('font/invalid-ttf', `${cause} Export it as a .ttf with TrueType outlines.`);
}

function readTables(bytes: Uint8Array<ArrayBuffer>): TrueType {
  const view = viewOf({ bytes });
  const start = view.getUint32(0) === COLLECTION ? view.getUint32(12) : 0;
  if (view.getUint32(start) === CFF) throw refusal('The font has CFF outlines, which the game refuses.');
  if (!SIGNATURES.includes(view.getUint32(start))) throw refusal('The file is no TrueType font.');

  const records = Array.from({ length: view.getUint16(start + 4) }, (_, index) => start + 12 + 16 * index);
  const [head, hhea, maxp, hmtx, loca, glyf, cmap] = 'head hhea maxp hmtx loca glyf cmap'.split(' ').map((name) => {
    const record = records.find((at) => String.fromCharCode(...bytes.subarray(at, at + 4)) === name);
    if (record === undefined) throw refusal(`The font has no "${name}" table.`);
    const offset = view.getUint32(record + 8);
    if (offset + view.getUint32(record + 12) > bytes.length) throw new RangeError();
    return offset;
  });
  const unitsPerEm = view.getUint16(head + 18);
  if (unitsPerEm === 0) throw refusal('The font has no size.');
  return {
    bytes,
    unitsPerEm,
    glyphCount: view.getUint16(maxp + 4),
    metricCount: view.getUint16(hhea + 34),
    longOffsets: view.getUint16(head + 50) !== 0,
    hmtx,
    loca,
    glyf,
    characters: unicodeSubtable(view, cmap),
  };
}

/** Format 12 reaches past U+FFFF, so it is preferred. */
function unicodeSubtable(view: DataView, cmap: number): number {
  const subtables = Array.from({ length: view.getUint16(cmap + 2) }, (_, index) => cmap + 4 + 8 * index)
    .filter((at) => view.getUint16(at) === 0 || [0x30001, 0x3000a].includes(view.getUint32(at)))
    .map((at) => cmap + view.getUint32(at + 4));
  const [best] = [12, 4, 6].flatMap((format) => subtables.filter((at) => view.getUint16(at) === format));
  if (best === undefined) throw refusal('The font has no Unicode character map.');
  return best;
}

interface Segments {
  readonly count: number;
  first(segment: number): number;
  last(segment: number): number;
  glyph(segment: number, codePoint: number): number;
}

/** The character map as ascending runs of code points, whatever its format. */
export function segmentsOf(font: TrueType): Segments {
  const view = viewOf(font);
  const table = font.characters;
  const short = (offset: number): number => view.getUint16(table + offset);
  const long = (offset: number): number => view.getUint32(table + offset);
  if (short(0) === 12) {
    return {
      count: long(12),
      first: (segment) => long(16 + 12 * segment),
      last: (segment) => Math.min(long(20 + 12 * segment), 0x10ffff),
      glyph: (segment, codePoint) => long(24 + 12 * segment) + codePoint - long(16 + 12 * segment),
    };
  }
  if (short(0) === 6) {
    const glyph = (_: number, codePoint: number): number => short(10 + 2 * (codePoint - short(6)));
    return { count: 1, first: () => short(6), last: () => short(6) + short(8) - 1, glyph };
  }
  const column = short(6);
  const first = (segment: number): number => short(16 + column + 2 * segment);
  return {
    count: column >> 1,
    first,
    last: (segment) => short(14 + 2 * segment),
    glyph(segment, codePoint) {
      const delta = short(16 + 2 * column + 2 * segment);
      const pointer = 16 + 3 * column + 2 * segment;
      if (short(pointer) === 0) return (codePoint + delta) & 0xffff;
      const listed = short(pointer + short(pointer) + 2 * (codePoint - first(segment)));
      return listed && (listed + delta) & 0xffff;
    },
  };
}

/** 0 where the font lacks the character. */
export function glyphIndexOf(font: TrueType, codePoint: number): number {
  const { count, first, last, glyph } = segmentsOf(font);
  const segment = floorIndex(count, first, codePoint);
  const index = segment >= 0 && codePoint <= last(segment) ? glyph(segment, codePoint) : 0;
  return index < font.glyphCount ? index : 0;
}

/** In the font's units. */
export function advanceOf(font: TrueType, index: number): number {
  return viewOf(font).getUint16(font.hmtx + 4 * Math.min(index, font.metricCount - 1));
}
