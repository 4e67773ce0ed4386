import { workspaceOf } from '../../zpak/workspace.ts';
import type { RgbaImage } from '../image.ts';
import { WASM } from './wasm.generated.ts';

interface RowDecoder {
  unfilter(rows: number, rowBytes: number, height: number, step: number, target: number): boolean;
  expandIndexes(samples: number, width: number, height: number, depth: number, colors: number, target: number): void;
  expandChannels(samples: number, count: number, channels: number, target: number): void;
}

export interface RowFormat {
  readonly width: number;
  readonly height: number;
  /** Bits in a sample: 8, or fewer with one channel. */
  readonly depth: number;
  readonly channels: number;
  /** With one channel, the colour of each sample. */
  readonly colors: Int32Array;
}

/** The decoder works 16 or 32 bytes at a time, also past the end of a part. */
const GAP_BYTES = 32;
const COLORS_BYTES = 1024;

const workspace = workspaceOf<RowDecoder>(WASM);

/** `fill` writes a PNG's inflated data. Undefined if it fails, or a row names no filter. Good until the next call. */
export function decodeRows(
  { width, height, depth, channels, colors }: RowFormat,
  fill: (rows: Uint8Array) => boolean,
): RgbaImage | undefined {
  const count = width * height;
  const rowBytes = Math.ceil((width * channels * depth) / 8);
  // The pixels take the place of the rows, which have a byte more each.
  const roomForRows = 4 * (count + height) + GAP_BYTES;
  const { exports, bytes, start } = workspace(COLORS_BYTES + roomForRows + rowBytes * (height + 1) + GAP_BYTES);
  const rows = start + COLORS_BYTES;
  const samples = rows + roomForRows + rowBytes;
  if (!fill(bytes.subarray(rows, rows + (rowBytes + 1) * height))) return undefined;
  bytes.fill(0, samples - rowBytes, samples);
  if (!exports.unfilter(rows, rowBytes, height, channels, samples)) return undefined;
  if (channels === 1) {
    new Int32Array(bytes.buffer, start).set(colors);
    exports.expandIndexes(samples, width, height, depth, start, rows);
  } else if (channels < 4) exports.expandChannels(samples, count, channels, rows);
  return { width, height, pixels: new Uint32Array(bytes.buffer, channels < 4 ? rows : samples, count) };
}
