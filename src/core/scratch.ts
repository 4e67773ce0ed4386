export type AllocateBytes = (count: number) => Uint8Array<ArrayBuffer>;

/** More than this is not held on to. */
const MOST_KEPT_BYTES = 8 * 2 ** 20;

/**
 * Lends one buffer again and again, since allocating it costs more than all the work on a tiny file does.
 * It is not cleared, and is good until the next call.
 */
export function scratchBytes(): AllocateBytes {
  let buffer = new ArrayBuffer(0);
  return (count) => {
    if (count > MOST_KEPT_BYTES) return new Uint8Array(count);
    if (count > buffer.byteLength) buffer = new ArrayBuffer(Math.min(2 * count, MOST_KEPT_BYTES));
    return new Uint8Array(buffer, 0, count);
  };
}
