import { type FlateError, FlateErrorCode, Gunzip, Unzlib } from 'fflate';

/** Small enough that one step cannot inflate far past the limit. */
const STEP = 16 * 1024;

export function joined(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  for (let index = 0, at = 0; index < pieces.length; at += pieces[index++].length) bytes.set(pieces[index], at);
  return bytes;
}

/** Undefined as soon as there are more than `most` bytes. Throws if the data is damaged or cut off. */
export function inflateAtMost(wrapper: 'gzip' | 'zlib', stored: Uint8Array, most: number): Uint8Array | undefined {
  const pieces: Uint8Array[] = [];
  let size = 0;
  const stream = new (wrapper === 'gzip' ? Gunzip : Unzlib)((piece: Uint8Array) => {
    pieces.push(piece);
    size += piece.length;
  });
  try {
    for (let at = 0; at < stored.length && size <= most; at += STEP) {
      stream.push(stored.subarray(at, at + STEP), at + STEP >= stored.length);
    }
  } catch (error) {
    // Java passes over what follows a gzip stream, unless it is another.
    if (size === 0 || (error as FlateError).code !== FlateErrorCode.InvalidHeader) throw error;
  }
  if (size > most) return undefined;
  return pieces.length === 1 ? pieces[0] : joined(pieces);
}
