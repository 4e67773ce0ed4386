import { FaultError } from '../../core/problem.ts';

/** A font file that the game would accept. Plain data. */
export interface CheckedFont {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly unitsPerEm: number;
  /** The line's reach above and below the baseline, with y up. */
  readonly ascent: number;
  readonly descent: number;
  readonly glyphCount: number;
}

const COLLECTION = 0x74746366;
const CFF = 0x4f54544f;
const SIGNATURES = [0x10000, 0x74727565];
const HEAD_MAGIC = 0x5f0f3cf5;

/** HarfBuzz refuses nothing: it takes a bad file for an empty font. Writes to `bytes`. Throws a `FaultError`. */
export function checkFont(bytes: Uint8Array<ArrayBuffer>): CheckedFont {
  try {
    return checkTables(bytes);
  } catch (error) {
    throw error instanceof RangeError ? refusal('The font file is cut off.') : error;
  }
}

function refusal(cause: string): FaultError {
  return new FaultError('font/invalid-ttf', `${cause} Export it as a .ttf with TrueType outlines.`);
}

function checkTables(bytes: Uint8Array<ArrayBuffer>): CheckedFont {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const start = view.getUint32(0) === COLLECTION ? view.getUint32(12) : 0;
  if (view.getUint32(start) === CFF) throw refusal('The font has CFF outlines, which the game refuses.');
  if (!SIGNATURES.includes(view.getUint32(start))) throw refusal('The file is no TrueType font.');

  const records = Array.from({ length: view.getUint16(start + 4) }, (_, index) => start + 12 + 16 * index);
  const [head, hhea, maxp, , , , cmap] = 'head hhea maxp hmtx loca glyf cmap'.split(' ').map((name) => {
    const record = records.find((at) => String.fromCharCode(...bytes.subarray(at, at + 4)) === name);
    if (record === undefined) throw refusal(`The font has no "${name}" table.`);
    const offset = view.getUint32(record + 8);
    if (offset + view.getUint32(record + 12) > bytes.length) throw new RangeError();
    return offset;
  });
  const unitsPerEm = view.getUint16(head + 18);
  if (unitsPerEm === 0) throw refusal('The font has no size.');
  if (!hasUnicodeMap(view, cmap)) throw refusal('The font has no Unicode character map.');

  // HarfBuzz ignores a table whose version or magic number is off, though the font is sound.
  view.setUint32(head, 0x10000);
  view.setUint32(head + 12, HEAD_MAGIC);
  view.setUint32(hhea, 0x10000);
  view.setUint32(maxp, 0x5000);
  const [ascent, descent] = [view.getInt16(hhea + 4), view.getInt16(hhea + 6)];
  return { bytes, unitsPerEm, ascent, descent, glyphCount: view.getUint16(maxp + 4) };
}

function hasUnicodeMap(view: DataView, cmap: number): boolean {
  return Array.from({ length: view.getUint16(cmap + 2) }, (_, index) => cmap + 4 + 8 * index)
    .filter((at) => view.getUint16(at) === 0 || [0x30001, 0x3000a].includes(view.getUint32(at)))
    .some((at) => [4, 6, 12].includes(view.getUint16(cmap + view.getUint32(at + 4))));
}
