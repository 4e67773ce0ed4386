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

/** The chunks after IHDR that decide the pixels. Undefined if the file ends before IEND, whose CRC may be left out. */
export function pixelChunks(bytes: Uint8Array): Chunk[] | undefined {
  const chunks: Chunk[] = [];
  for (let at = HEADER_BYTES; at + CHUNK_HEAD_BYTES <= bytes.length; ) {
    const type = wordAt(bytes, at + 4);
    const start = at + CHUNK_HEAD_BYTES;
    const end = start + wordAt(bytes, at);
    const matters = type === IDAT || type === PLTE || (type === TRNS && !(bytes[HEADER.colorType] & HAS_ALPHA));
    if (matters) chunks.push({ type, start, end });
    if (type === IEND) return chunks;
    at = end + CHUNK_TAIL_BYTES;
  }
  return undefined;
}

export function wordAt(bytes: Uint8Array, at: number): number {
  return ((bytes[at] << 24) | (bytes[at + 1] << 16) | (bytes[at + 2] << 8) | bytes[at + 3]) >>> 0;
}
