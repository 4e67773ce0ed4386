import { FaultError } from '../../core/problem.ts';

/** The signature and the IHDR chunk. */
export const HEADER_BYTES = 33;
/** Where IHDR's fields lie in the file. */
export const HEADER = { width: 16, height: 20, depth: 24, colorType: 25, methods: 26 };
export const [IHDR, PLTE, TRNS, IDAT, IEND] = [0x49484452, 0x504c5445, 0x74524e53, 0x49444154, 0x49454e44];
/** The bits of a colour type. */
export const [HAS_PALETTE, HAS_COLOR, HAS_ALPHA] = [1, 2, 4];
/** A chunk's length and type come before its data, and its CRC after. */
export const [CHUNK_HEAD_BYTES, CHUNK_TAIL_BYTES] = [8, 4];

/** Its data runs from `start` to `end` in the file. */
export interface Chunk {
  readonly type: number;
  readonly start: number;
  readonly end: number;
}

/** In a chunk's type, the lower case of the first letter: a decoder may skip it. */
const ANCILLARY = 1 << 29;
const MOST_COLORS = 256;

/**
 * The chunks that decide the pixels, as the game's decoder (stb_image) takes them: the last PLTE and tRNS, then the
 * IDATs. Throws a `FaultError` where it refuses them. IEND's CRC may be left out.
 */
export function pixelChunks(bytes: Uint8Array): Chunk[] {
  const isIndexed = (bytes[HEADER.colorType] & HAS_PALETTE) !== 0;
  const chunks: Chunk[] = [];
  let palette: Chunk | undefined;
  let alphas: Chunk | undefined;
  for (let at = HEADER_BYTES; at + CHUNK_HEAD_BYTES <= bytes.length; ) {
    const type = wordAt(bytes, at + 4);
    if (type === IEND) {
      if (alphas) chunks.unshift(alphas);
      if (palette) chunks.unshift(palette);
      return chunks;
    }
    const start = at + CHUNK_HEAD_BYTES;
    const length = wordAt(bytes, at);
    const chunk = { type, start, end: start + length };
    if (type === IDAT) {
      if (isIndexed && !palette) throw damagedPng('it has no palette (PLTE) before its pixel data');
      if (length > 0) chunks.push(chunk);
    } else if (type === PLTE) {
      if (length % 3 !== 0 || length > 3 * MOST_COLORS) throw damagedPng(`its palette (PLTE) is ${length} bytes long`);
      if (isIndexed) [palette, alphas] = [length > 0 ? chunk : undefined, undefined];
    } else if (type === TRNS) {
      const fault = chunks.length > 0 ? 'comes after the pixel data' : transparencyFault(bytes, length, palette);
      if (fault) throw damagedPng(`its transparency chunk (tRNS) ${fault}, which the game refuses`);
      if (length > 0) alphas = chunk;
    } else if (!(type & ANCILLARY)) throw unknownChunk(bytes.subarray(at + 4, start));
    at = chunk.end + CHUNK_TAIL_BYTES;
  }
  throw damagedPng('it is cut off');
}

function transparencyFault(bytes: Uint8Array, length: number, palette: Chunk | undefined): string | undefined {
  const colorType = bytes[HEADER.colorType];
  if (colorType & HAS_ALPHA) return 'is in an image that has an alpha channel';
  if (!(colorType & HAS_PALETTE)) {
    const expected = colorType & HAS_COLOR ? 6 : 2;
    return length === expected ? undefined : `is ${length} bytes long instead of ${expected}`;
  }
  if (!palette) return 'comes before the palette';
  const colors = (palette.end - palette.start) / 3;
  return length > colors ? `has ${length} entries for a palette of ${colors}` : undefined;
}

function unknownChunk(type: Uint8Array): FaultError {
  const name = String.fromCharCode(...type);
  if (name === 'IHDR') return damagedPng('it has a second IHDR chunk, which the game refuses');
  if (/^[A-Za-z]{4}$/.test(name)) return damagedPng(`it has a critical chunk, ${name}, which the game refuses`);
  return damagedPng('it has stray bytes where a chunk should begin');
}

export function damagedPng(cause: string): FaultError {
  return new FaultError('image/damaged', `The PNG is damaged: ${cause}. Save it again from an image editor.`);
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
}
