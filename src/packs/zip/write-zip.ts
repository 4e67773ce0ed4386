import { deflateSync } from 'fflate';
import { compareText } from '../../core/identifier.ts';
import { FaultError } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';

/** A file, compressed and summed. It may be kept, and joined into many zips. */
export interface ZipMember {
  readonly path: string;
  readonly size: number;
  readonly crc: number;
  readonly deflated: boolean;
  readonly stored: Uint8Array;
}

type Field = readonly [bytes: 2 | 4 | 8, value: number];

const COMPRESSED_ALREADY = /\.(png|ogg|zip|nbt)$/;
const UTF8_NAMES = 0x800;
/** 1 January 1980, the first day that a zip can name. */
const DOS_DATE = 0x21;
const MOST_PLAIN_ENTRIES = 0xfffe;
const MOST_BYTES = 0xfffffffe;

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

export function zipMember(path: string, bytes: Uint8Array): ZipMember {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  const packed = COMPRESSED_ALREADY.test(path) ? bytes : deflateSync(bytes);
  const deflated = packed.length < bytes.length;
  return { path, size: bytes.length, crc: ~crc >>> 0, deflated, stored: deflated ? packed : bytes };
}

/** The same files give the same bytes, in any order, on any day. Other tasks run meanwhile. */
export async function writeZip(
  files: Iterable<readonly [path: string, bytes: Uint8Array]>,
): Promise<Uint8Array<ArrayBuffer>> {
  const members: ZipMember[] = [];
  for (const [path, bytes] of files) {
    members.push(zipMember(path, bytes));
    if (sliceIsSpent()) await nextSlice();
  }
  return joinZip(members);
}

export async function joinZip(members: readonly ZipMember[]): Promise<Uint8Array<ArrayBuffer>> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const { path, size, crc, deflated, stored } of members.toSorted((a, b) => compareText(a.path, b.path))) {
    const name = new TextEncoder().encode(path);
    // biome-ignore format: a row of the format's fields.
    const shared = record([2, 20], [2, UTF8_NAMES], [2, deflated ? 8 : 0], [2, 0], [2, DOS_DATE], [4, crc], [4, stored.length], [4, size], [2, name.length], [2, 0]);
    const local = [record([4, 0x04034b50]), shared, name, stored];
    body.push(...local);
    directory.push(record([4, 0x02014b50], [2, 20]), shared, record([2, 0], [2, 0], [2, 0], [4, 0], [4, offset]), name);
    offset += lengthOf(local);
    if (sliceIsSpent()) await nextSlice();
  }

  const parts = [...body, ...directory, ...endRecords(members.length, lengthOf(directory), offset)];
  if (lengthOf(parts) > MOST_BYTES) throw new FaultError('zip/too-large', 'The zip would be larger than 4 GiB.');
  const zip = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    zip.set(part, at);
    at += part.length;
    if (sliceIsSpent()) await nextSlice();
  }
  return zip;
}

function endRecords(count: number, size: number, start: number): Uint8Array[] {
  const plainCount = Math.min(count, 0xffff);
  const end = record([4, 0x06054b50], [4, 0], [2, plainCount], [2, plainCount], [4, size], [4, start], [2, 0]);
  if (count <= MOST_PLAIN_ENTRIES) return [end];
  return [
    record([4, 0x06064b50], [8, 44], [2, 45], [2, 45], [8, 0], [8, count], [8, count], [8, size], [8, start]),
    record([4, 0x07064b50], [4, 0], [8, start + size], [4, 1]),
    end,
  ];
}

/** Little-endian. No value passes 32 bits. */
function record(...fields: Field[]): Uint8Array {
  const bytes = new Uint8Array(fields.reduce((sum, [width]) => sum + width, 0));
  let at = 0;
  for (const [width, value] of fields) {
    for (let byte = 0; byte < Math.min(width, 4); byte++) bytes[at + byte] = value >>> (8 * byte);
    at += width;
  }
  return bytes;
}

function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
