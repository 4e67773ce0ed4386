import type { LayeredMap } from '../core/layered-map.ts';

export interface PackFile {
  /** Inside the pack: 'assets/minecraft/lang/en_us.json'. */
  readonly path: string;
  readonly size: number;
  /** Two files at one path with equal keys hold the same bytes. */
  readonly key: string;
}

/** A file as its pack stores it. Plain data, so that the inflating is left to a worker: see `unpackFile`. */
export interface RawFile {
  readonly bytes: Uint8Array<ArrayBuffer>;
  readonly method: 'store' | 'deflate';
  /** After inflating. Without a `hash` it is a zip's word, which may be junk. */
  readonly size: number;
  /** XxHash64 of the inflated bytes, where the pack stores one. */
  readonly hash?: bigint;
}

/** One pack's files at one moment. Opening an unchanged pack again gives the same `files` object. */
export interface PackFiles {
  /** By path. */
  readonly files: LayeredMap<PackFile>;
  /**
   * One result per path, in buffers that the caller owns. Batch: each call may cost a round trip.
   * With `mostBytes` a file may come cut off there, and is fit only for `unpackStart`.
   */
  read(paths: readonly string[], mostBytes?: number): Promise<RawFile[]>;
  /** Unset if `files` is all that there is. */
  contents?(): Promise<PackContents>;
}

export type HeldFile = Pick<PackFile, 'path' | 'size'>;

/** All that a pack's folder or archive holds, also what no reload looks at. */
export interface PackContents {
  /** By their paths from the pack's root. What lies outside a wrapper folder starts with `OUTSIDE`. */
  readonly files: readonly HeldFile[];
  /** What was not looked into, and why. A folder's path ends in "/". */
  readonly unlisted: readonly { readonly path: string; readonly cause?: unknown }[];
  read(paths: readonly string[]): Promise<RawFile[]>;
  /** One file's content, of any size. */
  stream?(path: string): AsyncIterable<Uint8Array>;
}

/** For a path that was taken from `files`. */
export function fileAt<File extends PackFile>(files: LayeredMap<File>, path: string): File {
  const file = files.get(path);
  if (!file) throw new Error(`The pack has no file ${path}.`);
  return file;
}
