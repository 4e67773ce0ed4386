import { LIMITS } from '../core/limits.ts';
import { FaultError, messageOf } from '../core/problem.ts';
import { hashBytes } from '../zpak/hash.ts';
import { inflateExactly } from '../zpak/inflate.ts';
import type { RawFile } from './pack-files.ts';

/** No deflate stream grows by more than this. */
const MOST_INFLATION = 1032;

/** A file's content, checked. A stored file is not copied. A file with a hash needs `initHash()` on this thread. */
export function unpackFile({ bytes, method, size, hash }: RawFile): Uint8Array<ArrayBuffer> {
  if (size > LIMITS.fileBytes) {
    const limit = `${LIMITS.fileBytes / 2 ** 20} MiB`;
    throw new FaultError('file/too-large', `The file has ${size} bytes, past the limit of ${limit}. Make it smaller.`);
  }
  const content = method === 'store' ? bytes : inflate(bytes, size);
  if (content.length !== size) throw damaged(`it has ${content.length} bytes where the index says ${size}`);
  if (hash !== undefined && hashBytes(content) !== hash) throw damaged('it does not match its hash');
  return content;
}

function inflate(bytes: Uint8Array, size: number): Uint8Array<ArrayBuffer> {
  if (size > bytes.length * MOST_INFLATION) throw damaged(`${bytes.length} bytes cannot inflate to ${size}`);
  try {
    return inflateExactly(bytes, size);
  } catch (error) {
    throw damaged(`it does not inflate (${messageOf(error)})`);
  }
}

function damaged(cause: string): FaultError {
  return new FaultError('file/damaged', `The file is damaged in its archive: ${cause}. Get a new copy of the pack.`);
}
