export const DEFLATE_LEVEL = 6;

/** A back end for raw deflate at level 6. */
export interface Codec {
  deflate(bytes: Uint8Array): Uint8Array;
  /** Throws on damaged data, and never produces much more than `size` bytes. */
  inflate(stored: Uint8Array, size: number): Uint8Array<ArrayBuffer>;
  deflateStream(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
  inflateStream(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array>;
}
