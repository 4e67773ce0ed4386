import type { Codec } from './codec.ts';
import { damagedEntry } from './errors.ts';
import { BLOCK_BYTES, type Entry } from './format.ts';
import { createHash, hashBytes } from './hash.ts';
import type { RangeSource } from './range-source.ts';

function check(entry: Entry, size: number, hash: bigint): void {
  if (size !== entry.size) throw damagedEntry(entry.path, `it does not hold the ${entry.size} bytes declared`);
  if (hash !== entry.hash) throw damagedEntry(entry.path, 'its content does not match its hash');
}

type Declared = Pick<Entry, 'path' | 'size'>;

function notInflatable(entry: Declared): Error {
  return damagedEntry(entry.path, `it does not inflate to the ${entry.size} bytes declared`);
}

export function inflateEntry(entry: Declared, stored: Uint8Array, codec: Codec): Uint8Array<ArrayBuffer> {
  try {
    return codec.inflate(stored, entry.size);
  } catch {
    throw notInflatable(entry);
  }
}

/** An entry's original bytes from its stored ones, checked. */
export function decodeEntry(entry: Entry, stored: Uint8Array<ArrayBuffer>, codec: Codec): Uint8Array<ArrayBuffer> {
  const bytes = entry.method === 'store' ? stored : inflateEntry(entry, stored, codec);
  check(entry, bytes.length, hashBytes(bytes));
  return bytes;
}

export async function* blocksOf(source: RangeSource, offset: number, length: number): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < length; at += BLOCK_BYTES) yield source.read(offset + at, Math.min(BLOCK_BYTES, length - at));
}

export async function* inflated(
  entry: Declared,
  stored: AsyncIterable<Uint8Array>,
  codec: Codec,
): AsyncGenerator<Uint8Array> {
  // A failed read also comes out of the codec, and must not be taken for damage.
  let readFailure: unknown;
  async function* watched(): AsyncGenerator<Uint8Array> {
    try {
      yield* stored;
    } catch (error) {
      readFailure = error;
      throw error;
    }
  }
  try {
    yield* codec.inflateStream(watched());
  } catch {
    throw readFailure ?? notInflatable(entry);
  }
}

/** An entry's original bytes, piece by piece. The hash can only be checked after the last. */
export async function* streamEntry(entry: Entry, source: RangeSource, codec: Codec): AsyncGenerator<Uint8Array> {
  const stored = blocksOf(source, entry.offset, entry.storedSize);
  const hash = createHash();
  let size = 0;
  for await (const chunk of entry.method === 'store' ? stored : inflated(entry, stored, codec)) {
    size += chunk.length;
    if (size > entry.size) break;
    hash.update(chunk);
    yield chunk;
  }
  check(entry, size, hash.digest());
}
