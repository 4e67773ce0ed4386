import { WASM } from './wasm.generated.ts';
import { workspaceOf } from './workspace.ts';

export interface Inflater {
  /** Gives 0, or the place in `FAILURES` counted from 1. */
  inflate(input: number, inputSize: number, output: number, outputSize: number): number;
}

/** The inflater may read a block's header past the end of its input, and write a match past that of its output. */
export const OVERRUN_BYTES = 1024;
const FAILURES = [
  'it is cut off',
  'it inflates to more than the # bytes declared',
  'it inflates to less than the # bytes declared',
  'invalid block',
  'invalid code lengths',
  'invalid code',
  'invalid distance',
];

/** Our own inflater, in `assembly`: with fflate's, a cold reload is about 15% slower. */
const workspace = workspaceOf<Inflater>(WASM);

/** Inflates raw deflate data, and throws unless it holds exactly `size` bytes. */
export function inflateExactly(stored: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(size);
  inflateInto(stored, bytes);
  return bytes;
}

/** The same, for data that must fill `output`. */
export function inflateInto(stored: Uint8Array, output: Uint8Array): void {
  const { exports, bytes, start } = workspace(stored.length + output.length + 2 * OVERRUN_BYTES);
  const outputAt = start + stored.length + OVERRUN_BYTES;
  bytes.set(stored, start);
  // What an earlier call left after the input must not decide how a cut stream fails.
  bytes.fill(0, start + stored.length, outputAt);
  const failure = exports.inflate(start, stored.length, outputAt, output.length);
  if (failure) throw new Error(FAILURES[failure - 1].replace('#', String(output.length)));
  output.set(bytes.subarray(outputAt, outputAt + output.length));
}
