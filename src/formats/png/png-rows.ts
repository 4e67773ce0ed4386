import { type Inflater, OVERRUN_BYTES } from '../../zpak/inflate.ts';
import { workspaceOf } from '../../zpak/workspace.ts';
import type { RgbaImage } from '../image.ts';
import { WASM } from './wasm.generated.ts';

interface RowDecoder extends Inflater {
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
const GAP_BYTES = 64;
const COLORS_BYTES = 1024;
const LAST_FILTER = 4;

export const NO_PIXELS = new Uint32Array(0);

const workspace = workspaceOf<RowDecoder>(WASM);

/** What is done with a PNG's raw deflate data. Undefined if that is not sound, or a row names no filter. */
export type ReadRows = (format: RowFormat, deflated: Uint8Array) => RgbaImage | undefined;

/** Gives an image without pixels. */
export function checkRows({ width, height, depth, channels }: RowFormat, deflated: Uint8Array): RgbaImage | undefined {
  const stride = Math.ceil((width * channels * depth) / 8) + 1;
  const inflatedBytes = stride * height;
  const { exports, bytes, start } = workspace(inflatedBytes + deflated.length + 2 * OVERRUN_BYTES);
  const input = start + inflatedBytes + OVERRUN_BYTES;
  bytes.set(deflated, input);
  if (exports.inflate(input, deflated.length, start, inflatedBytes) !== 0) return undefined;
  for (let row = 0; row < height; row++) if (bytes[start + row * stride] > LAST_FILTER) return undefined;
  return { width, height, pixels: NO_PIXELS };
}

/**
 * The pixels are good until the next call.
 * Each step writes over the last one's data, behind the place where it reads, so an image takes its size only once.
 */
export function decodeRows(
  { width, height, depth, channels, colors }: RowFormat,
  deflated: Uint8Array,
): RgbaImage | undefined {
  const count = width * height;
  const rowBytes = Math.ceil((width * channels * depth) / 8);
  const growth = channels < 4 ? 4 * count - rowBytes * height + GAP_BYTES : 0;
  const lead = COLORS_BYTES + growth + rowBytes;
  const inflatedBytes = (rowBytes + 1) * height;
  const { exports, bytes, start } = workspace(lead + GAP_BYTES + inflatedBytes + deflated.length + 2 * OVERRUN_BYTES);
  const samples = start + lead;
  const rows = samples + GAP_BYTES;
  const input = rows + inflatedBytes + OVERRUN_BYTES;
  const pixels = channels < 4 ? start + COLORS_BYTES : samples;
  bytes.set(deflated, input);
  if (exports.inflate(input, deflated.length, rows, inflatedBytes) !== 0) return undefined;
  bytes.fill(0, samples - rowBytes, samples);
  if (!exports.unfilter(rows, rowBytes, height, channels, samples)) return undefined;
  if (channels === 1) {
    new Int32Array(bytes.buffer, start).set(colors);
    exports.expandIndexes(samples, width, height, depth, start, pixels);
  } else if (channels < 4) exports.expandChannels(samples, count, channels, pixels);
  return { width, height, pixels: new Uint32Array(bytes.buffer, pixels, count) };
}
