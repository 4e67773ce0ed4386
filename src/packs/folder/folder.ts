export interface FileStamp {
  readonly path: string;
  readonly size: number;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

export interface FolderChild {
  readonly name: string;
  readonly isDirectory: boolean;
}

/** The paths of the files or directories that changed, or 'unknown' if the watcher lost track. */
export type FolderChange = readonly string[] | 'unknown';

export interface FolderWatch {
  /** From then on no change is missed. */
  readonly ready: Promise<void>;
  stop(): void;
}

/**
 * A directory tree: behind a browser's handle, on a disk, or across the bridge. Paths use "/". What is absent is an
 * ordinary answer; a call rejects only when the folder itself is out of reach.
 */
export interface Folder {
  /** What lies directly in the folder. */
  children(): Promise<FolderChild[]>;
  /** Every file at or below these paths. */
  scan(paths: readonly string[]): Promise<FileStamp[]>;
  /** One result for each path, in a buffer of its own; undefined for a file that is gone. */
  read(paths: readonly string[]): Promise<(Uint8Array<ArrayBuffer> | undefined)[]>;
  /** One file of any size, piece by piece. */
  stream?(path: string): AsyncIterable<Uint8Array>;
  /** Watches the folder's own children, and all below these of them. A folder without it is polled. */
  watch?(directories: readonly string[], onChange: (change: FolderChange) => void): FolderWatch;
}

export function sameStamp(a: FileStamp | undefined, b: FileStamp | undefined): boolean {
  return a?.size === b?.size && a?.modified === b?.modified;
}
