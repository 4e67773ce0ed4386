// The byte layout that docs/zpak.md specifies.

/** A method's number in a record is its place here. */
export const METHODS = ['store', 'deflate'] as const;
export type Method = (typeof METHODS)[number];

export interface Entry {
  /** Relative, separated by `/`. */
  readonly path: string;
  /** From the start of the archive. */
  readonly offset: number;
  /** Of the original file. */
  readonly size: number;
  /** What the archive holds. */
  readonly storedSize: number;
  /** XxHash64 of the original file. */
  readonly hash: bigint;
  readonly method: Method;
}

/** 'ZPAK', read as a little-endian u32. */
export const MAGIC = 0x4b41505a;
export const VERSION = 1;

/** Where each field starts; `end` is the header's length. */
export const HEADER = {
  magic: 0,
  version: 4,
  flags: 6,
  entryCount: 8,
  recordsLength: 12,
  recordsHash: 16,
  archiveLength: 24,
  end: 32,
} as const;

/** Where each field starts within a record. */
export const RECORD = { offset: 0, size: 8, storedSize: 16, hash: 24, method: 32, pathLength: 33, path: 35 } as const;

export const MAX_PATH_BYTES = 0xffff;
export const MAX_ENTRIES = 1_000_000;
/** For an index, or a file that is read whole. Streams have no limit. */
export const MAX_BYTES_IN_MEMORY = 512 * 1024 * 1024;

/** Streams move this much at a time. */
export const BLOCK_BYTES = 1024 * 1024;
/** Small files are handled together, about this many bytes of them at a time. */
export const BATCH_BYTES = 128 * 1024;
