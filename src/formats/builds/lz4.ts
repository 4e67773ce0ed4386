import { joined } from '../inflate.ts';
import { Damage } from './faults.ts';

const MAGIC = 'LZ4Block';
const HEADER = { method: 8, packedSize: 9, plainSize: 13, end: 21 };
const [STORED, PACKED] = [1, 2];
const SHORTEST_MATCH = 4;
const MOST_GROWTH = 255;

const spoilt = (): Damage => new Damage('its LZ4 data is damaged');

/** A block is a run of sequences: some literal bytes, and then a copy of earlier output. The last has no copy. */
function unpackBlock(packed: Uint8Array, size: number): Uint8Array {
  if (size > packed.length * MOST_GROWTH) throw spoilt();
  const plain = new Uint8Array(size);
  let [from, to] = [0, 0];
  function lengthOf(nibble: number): number {
    let length = nibble;
    for (let more = nibble === 15; more && from < packed.length; more = packed[from++] === 255) length += packed[from];
    return length;
  }
  while (from < packed.length) {
    const token = packed[from++];
    const literals = lengthOf(token >> 4);
    if (from + literals > packed.length || to + literals > size) throw spoilt();
    for (const end = to + literals; to < end; ) plain[to++] = packed[from++];
    if (from === packed.length) break;
    const distance = packed[from++] | (packed[from++] << 8);
    const end = to + SHORTEST_MATCH + lengthOf(token & 15);
    if (distance === 0 || distance > to || end > size) throw spoilt();
    for (; to < end; to++) plain[to] = plain[to - distance];
  }
  if (to !== size) throw spoilt();
  return plain;
}

/** The stream of blocks that lz4-java writes, which is not LZ4's frame format. Undefined if it holds more than `most` bytes. */
export function unpackLz4(stored: Uint8Array, most: number): Uint8Array | undefined {
  const view = new DataView(stored.buffer, stored.byteOffset, stored.length);
  const pieces: Uint8Array[] = [];
  for (let at = 0, total = 0; at < stored.length; ) {
    const start = at + HEADER.end;
    if (start > stored.length || String.fromCharCode(...stored.subarray(at, at + MAGIC.length)) !== MAGIC)
      throw spoilt();
    const method = stored[at + HEADER.method] >> 4;
    const size = view.getUint32(at + HEADER.plainSize, true);
    if (size === 0) break;
    total += size;
    if (total > most) return undefined;
    at = start + view.getUint32(at + HEADER.packedSize, true);
    if (at > stored.length || (method !== PACKED && (method !== STORED || at - start !== size))) throw spoilt();
    pieces.push(method === PACKED ? unpackBlock(stored.subarray(start, at), size) : stored.subarray(start, at));
  }
  return joined(pieces);
}
