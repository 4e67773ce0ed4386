import { Inflate } from 'fflate';
import { checkJsonSize } from '../core/json/parse.ts';
import { LIMITS } from '../core/limits.ts';
import { FaultError, messageOf } from '../core/problem.ts';
import { type AllocateBytes, scratchBytes } from '../core/scratch.ts';
import { hashBytes } from '../zpak/hash.ts';
import { inflateInto } from '../zpak/inflate.ts';
import { fileAt, type PackFiles, type RawFile } from './pack-files.ts';

/** No deflate stream grows by more than this. */
export const MOST_INFLATION = 1032;
const COUNTING_STEP = 16 * 1024;

const peeked = scratchBytes();

/** A file's content, checked. A stored file is not copied. A file with a hash needs `initHash()` on this thread. */
export function unpackFile(file: RawFile): Uint8Array<ArrayBuffer> {
  return unpack(file, (count) => new Uint8Array(count));
}

/** The same, for a caller that is done with the content before the next call, which overwrites it. */
export function peekFile(file: RawFile): Uint8Array<ArrayBuffer> {
  return unpack(file, peeked);
}

function unpack(file: RawFile, allocate: AllocateBytes): Uint8Array<ArrayBuffer> {
  try {
    return unpackToSize(file, file.size, allocate);
  } catch (error) {
    const sizeMayBeJunk = file.method === 'deflate' && file.hash === undefined && file.size <= LIMITS.fileBytes;
    if (!sizeMayBeJunk) throw error;
    return unpackToSize(file, inflatedSize(file.bytes), allocate);
  }
}

function unpackToSize(
  { bytes, method, hash }: RawFile,
  size: number,
  allocate: AllocateBytes,
): Uint8Array<ArrayBuffer> {
  if (size > LIMITS.fileBytes) {
    const limit = `${LIMITS.fileBytes / 2 ** 20} MiB`;
    throw new FaultError('file/too-large', `The file is past the limit of ${limit} for one file. Make it smaller.`);
  }
  const content = method === 'store' ? bytes : inflate(bytes, size, allocate);
  if (content.length !== size) throw damaged(`it has ${content.length} bytes where the index says ${size}`);
  if (hash !== undefined && hashBytes(content) !== hash) throw damaged('it does not match its hash');
  return content;
}

/** One JSON file of a pack, unpacked on this thread. */
export async function readJsonBytes(source: PackFiles, path: string): Promise<Uint8Array> {
  checkJsonSize(fileAt(source.files, path).size);
  const [file] = await source.read([path]);
  return unpackFile(file);
}

/** Counts without keeping anything, and stops once past the limit. */
function inflatedSize(bytes: Uint8Array): number {
  let size = 0;
  const stream = new Inflate((chunk) => {
    size += chunk.length;
  });
  try {
    for (let at = 0; at < bytes.length && size <= LIMITS.fileBytes; at += COUNTING_STEP) {
      stream.push(bytes.subarray(at, at + COUNTING_STEP), at + COUNTING_STEP >= bytes.length);
    }
  } catch (error) {
    throw notInflatable(error);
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
