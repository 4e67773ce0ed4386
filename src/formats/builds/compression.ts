import { LIMITS } from '../../core/limits.ts';
import { messageOf } from '../../core/problem.ts';
import { inflateAtMost } from '../inflate.ts';
import { Damage, mebibytes } from './faults.ts';
import { unpackLz4 } from './lz4.ts';
import { isGzip } from './sniff.ts';

/** No deflate stream grows by more than this. */
const MOST_INFLATION = 1032;
const ADLER_BASE = 65521;
/** The sums stay small integers for this many bytes. */
const ADLER_RUN = 2048;

function inflated(wrapper: 'gzip' | 'zlib', stored: Uint8Array, most: number): Uint8Array | undefined {
  try {
    return inflateAtMost(wrapper, stored, most);
  } catch (error) {
    throw new Damage(`it is cut off or does not inflate (${messageOf(error)})`);
  }
}

/** A file of NBT, gzipped or not. Undefined if it inflates to more than `most` bytes. */
export function unpackNbtFile(stored: Uint8Array, most: number): Uint8Array | undefined {
  if (!isGzip(stored)) return stored;
  // A file that is cut off ends in any bytes, so its size is believed only if it is packed as tightly as only a bomb is.
  const claimed =
    stored.length < 4 ? 0 : new DataView(stored.buffer, stored.byteOffset).getUint32(stored.length - 4, true);
  const largest = stored.length * MOST_INFLATION;
  if (claimed > most && claimed <= largest && claimed > largest / 2) return undefined;
  return inflated('gzip', stored, most);
}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let at = 0; at < bytes.length; low %= ADLER_BASE, high %= ADLER_BASE) {
    for (const end = Math.min(at + ADLER_RUN, bytes.length); at < end; high += low) low += bytes[at++];
  }
  return (high << 16) | low;
}

/** A flipped bit mostly still inflates, to other blocks. Some tools count a sector's padding in, after the checksum. */
function checkedZlib(stored: Uint8Array): Uint8Array | undefined {
  const bytes = inflated('zlib', stored, LIMITS.chunkBytes);
  if (!bytes) return undefined;
  const [sum, view] = [adler32(bytes), new DataView(stored.buffer, stored.byteOffset)];
  for (let at = stored.length - 4; at >= 0; at--) if (view.getInt32(at) === sum) return bytes;
  throw new Damage('it does not match its checksum');
}

/** By the number that a region file gives each. */
const METHODS: ReadonlyMap<number, (stored: Uint8Array) => Uint8Array | undefined> = new Map([
  [1, (stored: Uint8Array) => inflated('gzip', stored, LIMITS.chunkBytes)],
  [2, checkedZlib],
  [3, (stored: Uint8Array) => stored],
  [4, (stored: Uint8Array) => unpackLz4(stored, LIMITS.chunkBytes)],
]);

export const chunkTooLarge = (): Damage =>
  new Damage(`it is past the limit of ${mebibytes(LIMITS.chunkBytes)} for a chunk`);

export function unpackChunk(method: number, stored: Uint8Array): Uint8Array {
  const unpack = METHODS.get(method);
  if (!unpack) throw new Damage(`it is compressed by method ${method}, which is not one of the game's`);
  const bytes = unpack(stored);
  if (!bytes) throw chunkTooLarge();
  return bytes;
}
