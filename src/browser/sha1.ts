import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { nextSlice, sliceIsSpent } from '../core/time-slice.ts';
import { chunksOf } from '../packs/contents.ts';

/** Hashed in about a millisecond. */
const STEP = 128 * 1024;

/** Not by `crypto.subtle`, which a page on plain HTTP lacks. */
export async function sha1Of(blob: Blob, signal?: AbortSignal): Promise<string> {
  const hash = sha1.create();
  for await (const chunk of chunksOf(blob.stream())) {
    signal?.throwIfAborted();
    for (let at = 0; at < chunk.length; at += STEP) {
      hash.update(chunk.subarray(at, at + STEP));
      if (sliceIsSpent()) await nextSlice();
    }
  }
  return bytesToHex(hash.digest());
}
