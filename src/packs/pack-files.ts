import type { LayeredMap } from '../core/layered-map.ts';
import type { PackContents } from './contents.ts';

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
  /** One result per path, in buffers that the caller owns. Batch: each call may cost a round trip. */
  read(paths: readonly string[]): Promise<RawFile[]>;
  /** Unset if `files` is all that there is. */
  contents?(): Promise<PackContents>;
}

/** For a path that was taken from `files`. */
export function fileAt<File extends PackFile>(files: LayeredMap<File>, path: string): File {
  const file = files.get(path);
  if (!file) throw new Error(`The pack has no file ${path}.`);
  return file;
}
