export interface ByteRange {
  readonly offset: number;
  readonly length: number;
}

/** Bytes that can be read in any order: a Blob, an open file, a URL. */
export interface RangeSource {
  readonly size: number;
  /** Ranges closer together than this many bytes are cheaper to read as one. */
  readonly mergeGap: number;
  /** Exactly `length` bytes, in a buffer that the caller owns and may transfer. */
  read(offset: number, length: number): Promise<Uint8Array<ArrayBuffer>>;
  /** Stands in for `readRanges`, in a source that has a cheaper way than merging neighbours. */
  gather?(ranges: readonly ByteRange[]): Promise<Uint8Array<ArrayBuffer>[]>;
}

export function blobSource(blob: Blob): RangeSource {
  return {
    size: blob.size,
    // One slice costs a browser about as much as copying this many bytes.
    mergeGap: 256 * 1024,
    read: async (offset, length) => new Uint8Array(await blob.slice(offset, offset + length).arrayBuffer()),
  };
}

export function bytesSource(bytes: Uint8Array): RangeSource {
  return { size: bytes.length, mergeGap: 1024, read: async (offset, length) => bytes.slice(offset, offset + length) };
}
