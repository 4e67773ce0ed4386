import { Inflate } from 'fflate';
import { LIMITS } from '../core/limits.ts';
import { FaultError, messageOf } from '../core/problem.ts';
import { type AllocateBytes, scratchBytes } from '../core/scratch.ts';
import { checkJsonSize, refuseUtf16 } from '../formats/json/parse.ts';
import { hashBytes } from '../zpak/hash.ts';
import { inflateInto } from '../zpak/inflate.ts';
import { fileAt, type PackFiles, type RawFile } from './pack-files.ts';

/** No deflate stream grows by more than this. */
export const MOST_INFLATION = 1032;
const COUNTING_STEP = 4 * 1024;

/** Throws a `FaultError` that names the limit which a size is past. */
type CheckSize = (byteCount: number) => void;

const peeked = scratchBytes();
const utf8 = new TextDecoder();

/** A file's content, checked. A stored file is not copied. A file with a hash needs `initHash()` on this thread. */
export function unpackFile(file: RawFile, checkSize: CheckSize = checkFileSize): Uint8Array<ArrayBuffer> {
  return unpack(file, (count) => new Uint8Array(count), checkSize);
}

/**
 * The same, for a caller that is done with the content before the next call, which overwrites it. A buffer for each
 * file makes a cold reload 6% slower.
 */
export function peekFile(file: RawFile, checkSize: CheckSize = checkFileSize): Uint8Array<ArrayBuffer> {
  return unpack(file, peeked, checkSize);
}

function checkFileSize(size: number): void {
  if (size <= LIMITS.fileBytes) return;
  const limit = `${LIMITS.fileBytes / 2 ** 20} MiB`;
  throw new FaultError('file/too-large', `The file is past the limit of ${limit} for one file. Make it smaller.`);
}

function unpack(file: RawFile, allocate: AllocateBytes, checkSize: CheckSize): Uint8Array<ArrayBuffer> {
  checkSize(file.size);
  if (file.bytes.length === 0 && file.size > 0) throw damaged('it is not where the index says');
  try {
    return unpackToSize(file, file.size, allocate);
  } catch (error) {
    const sizeMayBeJunk = file.method === 'deflate' && file.hash === undefined;
    if (!sizeMayBeJunk) throw error;
    return unpackToSize(file, inflatedSize(file.bytes, checkSize), allocate);
  }
}

function unpackToSize(
  { bytes, method, hash }: RawFile,
  size: number,
  allocate: AllocateBytes,
): Uint8Array<ArrayBuffer> {
  const content = method === 'store' ? bytes : inflate(bytes, size, allocate);
  if (content.length !== size) throw damaged(`it has ${content.length} bytes where the index says ${size}`);
  if (hash !== undefined && hashBytes(content) !== hash) throw damaged('it does not match its hash');
  return content;
}

/** At least `count` bytes of a file's start, if it has as many. The rest is neither inflated nor checked. */
export function unpackStart({ bytes, method }: RawFile, count: number): Uint8Array {
  if (method === 'store') return bytes;
  const start = new Uint8Array(count);
  let size = 0;
  const stream = new Inflate((chunk) => {
    const wanted = chunk.subarray(0, count - size);
    start.set(wanted, size);
    size += wanted.length;
  });
  try {
    for (let at = 0; at < bytes.length && size < count; at += count) {
      stream.push(bytes.subarray(at, at + count), at + count >= bytes.length);
    }
  } catch (error) {
    throw notInflatable(error);
  }
  return start.subarray(0, size);
}

/** A text file without its BOM. */
export function unpackText(file: RawFile): string {
  const bytes = peekFile(file);
  refuseUtf16(bytes, 'file/encoding');
  return utf8.decode(bytes);
}

/** One JSON file of a pack, unpacked on this thread. */
export async function readJsonBytes(source: PackFiles, path: string): Promise<Uint8Array> {
  checkJsonSize(fileAt(source.files, path).size);
  const [file] = await source.read([path]);
  return unpackFile(file, checkJsonSize);
}

/** Counts without keeping anything, and stops once past the limit. */
function inflatedSize(bytes: Uint8Array, checkSize: CheckSize): number {
  let size = 0;
  const stream = new Inflate((chunk) => {
    size += chunk.length;
  });
  for (let at = 0; at < bytes.length; at += COUNTING_STEP) {
    try {
      stream.push(bytes.subarray(at, at + COUNTING_STEP), at + COUNTING_STEP >= bytes.length);
    } catch (error) {
      throw notInflatable(error);
    }
    checkSize(size);
  }
  return size;
}

function inflate(bytes: Uint8Array, size: number, allocate: AllocateBytes): Uint8Array<ArrayBuffer> {
  if (size > bytes.length * MOST_INFLATION) throw damaged(`${bytes.length} bytes cannot inflate to ${size}`);
  try {
    const content = allocate(size);
    inflateInto(bytes, content);
    return content;
  } catch (error) {
    throw notInflatable(error);
  }
}

function notInflatable(error: unknown): FaultError {
  return damaged(`it does not inflate (${messageOf(error)})`);
}

function damaged(cause: string): FaultError {
  return new FaultError('file/damaged', `The file is damaged in its archive: ${cause}. Get a new copy of the pack.`);
}
