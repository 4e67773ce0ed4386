import { inflateSync } from 'fflate';

/** Inflates raw deflate data, and throws unless it holds exactly `size` bytes. */
export function inflateExactly(stored: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  // fflate stops silently at the end of `out`: the spare byte shows that there was more.
  const bytes = inflateSync(stored, { out: new Uint8Array(size + 1) });
  if (bytes.length !== size) {
    throw new Error(`it inflates to ${bytes.length > size ? 'more' : 'less'} than the ${size} bytes declared`);
  }
  return bytes as Uint8Array<ArrayBuffer>;
}
