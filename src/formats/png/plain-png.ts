import { scratchBytes } from '../../core/scratch.ts';
import type { RgbaImage } from '../image.ts';
import { type Chunk, HAS_COLOR, HAS_PALETTE, HEADER, PLTE, TRNS, wordAt } from './png-chunks.ts';
import { decodeRows, type ReadRows } from './png-rows.ts';

const OPAQUE_BLACK = 0xff << 24;
const GRAY = 0x010101;
/** By colour type; 0 for one that does not exist. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
const ZLIB_HEADER_BYTES = 2;

const joinedData = scratchBytes();
/** The colour of each sample, in an image with one channel. */
const colors = new Int32Array(256);

/**
 * Decodes a well-formed PNG of up to 8 bits a sample that is not interlaced, as nearly all textures are. The library
 * sets itself up anew for each image, and with it alone a cold reload is about 15% slower.
 * Undefined for any other file: the library has the last word on those. The next call overwrites the pixels.
 */
export function decodePlainPng(
  bytes: Uint8Array,
  chunks: readonly Chunk[],
  readRows: ReadRows = decodeRows,
): RgbaImage | undefined {
  const width = wordAt(bytes, HEADER.width);
  const height = wordAt(bytes, HEADER.height);
  const depth = bytes[HEADER.depth];
  const colorType = bytes[HEADER.colorType];
  const channels = CHANNELS[colorType];
  const isPacked = channels === 1 && (depth === 1 || depth === 2 || depth === 4);
  if (!channels || !(depth === 8 || isPacked) || wordAt(bytes, HEADER.methods) >>> 8 !== 0) return undefined;

  let next = 0;
  const palette = chunks[next]?.type === PLTE ? chunks[next++] : undefined;
  const alphas = chunks[next]?.type === TRNS ? chunks[next++] : undefined;
  if (palette) readPalette(bytes, palette, alphas, depth);
  else if (colorType & HAS_PALETTE || (alphas && colorType & HAS_COLOR)) return undefined;
  else if (channels === 1 && !readGrays(bytes, alphas, depth)) return undefined;

  const deflated = deflatedData(bytes, chunks.slice(next));
  return deflated && readRows({ width, height, depth, channels, colors }, deflated);
}

function readPalette(bytes: Uint8Array, { start, end }: Chunk, alphas: Chunk | undefined, depth: number): void {
  const count = (end - start) / 3;
  const alphaCount = alphas ? alphas.end - alphas.start : 0;
  for (let index = 0, at = start; index < count; index++, at += 3) {
    const alpha = alphas && index < alphaCount ? bytes[alphas.start + index] : 255;
    colors[index] = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16) | (alpha << 24);
  }
  colors.fill(OPAQUE_BLACK, count, 1 << depth);
}

function readGrays(bytes: Uint8Array, clear: Chunk | undefined, depth: number): boolean {
  const white = (1 << depth) - 1;
  for (let sample = 0; sample <= white; sample++) colors[sample] = OPAQUE_BLACK | (sample * (255 / white) * GRAY);
  if (!clear) return true;
  if (bytes[clear.start] !== 0) return false;
  colors[bytes[clear.start + 1]] &= ~OPAQUE_BLACK;
  return true;
}

function deflatedData(bytes: Uint8Array, chunks: readonly Chunk[]): Uint8Array | undefined {
  const data = joinedData(chunks.reduce((sum, { start, end }) => sum + end - start, 0));
  let filled = 0;
  for (const { start, end } of chunks) {
    data.set(bytes.subarray(start, end), filled);
    filled += end - start;
  }
  // Deflate, a legal window, no preset dictionary, and the header's own check.
  const header = (data[0] << 8) | data[1];
  return (header & 0x8f20) === 0x0800 && header % 31 === 0 ? data.subarray(ZLIB_HEADER_BYTES) : undefined;
}
