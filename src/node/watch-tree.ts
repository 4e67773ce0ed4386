import { type FSWatcher, lstatSync, statSync, watch } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FolderChange, FolderWatch } from '../packs/folder/folder.ts';

export interface TreeWatchOptions {
  readonly root: string;
  /** Children of the root, each watched with all below it. */
  readonly directories: readonly string[];
  /** The directories at or below a path, as they are now. */
  directoriesBelow(path: string): string[];
  onChange(change: FolderChange): void;
}

/** On Linux, Node's recursive watch takes a watcher for every file. One for each directory hears the same. */
const WATCH_EACH_DIRECTORY = process.platform === 'linux';
/** On Windows no directory above a watched one can be renamed. So a pack's root is all that is watched there. */
const WATCH_ROOT_ALONE = process.platform === 'win32';
/** Shorter than the quiet for which an archive that is being written is waited for. */
const ENTRY_POLL_MS = 50;
const PARENT_POLL_MS = 500;

/** Tells of each turn's events in one batch, unthrottled, so that the last write of a save is never dropped. */
export function watchTree({ root, directories, directoriesBelow, onChange }: TreeWatchOptions): FolderWatch {
  const watchers = new Map<string, FSWatcher>();
  let changed = new Set<string>();
  let flushing: NodeJS.Immediate | undefined;
  let rootWatch: FolderWatch | undefined;

  function add(directory: string): void {
    const recursive = directory === '' ? WATCH_ROOT_ALONE : !WATCH_EACH_DIRECTORY;
    const watcher = watch(join(root, directory), { recursive }, (_event, name) => {
      if (name === null) return onChange('unknown');
      const path = (directory === '' ? name : `${directory}/${name}`).replaceAll('\\', '/');
      if (path.includes('/') && !directories.includes(path.split('/', 1)[0])) return;
      changed.add(path);
      flushing ??= setImmediate(flush);
    });
    watchers.set(
      directory,
      watcher.on('error', () => onChange('unknown')),
    );
  }

  /** A directory that was replaced needs new watchers, since a watcher stays with the old one. */
  function rewatch(path: string): void {
    if (!directories.includes(WATCH_EACH_DIRECTORY ? path.split('/', 1)[0] : path)) return;
    if (watchers.has(path)) {
      for (const [directory, watcher] of watchers) {
        if (`${directory}/`.startsWith(`${path}/`) && watchers.delete(directory)) watcher.close();
      }
    }
    // The root's watcher hears all but what lies behind a link.
    if (WATCH_ROOT_ALONE && !lstatSync(join(root, path), { throwIfNoEntry: false })?.isSymbolicLink()) return;
    // A directory can gain children before its watcher starts, so look until nothing new turns up.
    for (;;) {
      const below = directoriesBelow(path).slice(0, WATCH_EACH_DIRECTORY ? undefined : 1);
      const unwatched = below.filter((directory) => !watchers.has(directory));
      if (unwatched.length === 0) return;
      for (const directory of unwatched) add(directory);
    }
  }

  function flush(): void {
    const paths = [...changed];
    changed = new Set();
    flushing = undefined;
    try {
      for (const path of paths) rewatch(path);
      onChange(paths);
    } catch {
      onChange('unknown');
    }
  }

  async function start(): Promise<void> {
    rootWatch = watchEntry(root, () => onChange('unknown'));
    add('');
    for (const directory of directories) rewatch(directory);
  }

  return {
    ready: start(),
    stop() {
      clearImmediate(flushing);
      rootWatch?.stop();
      for (const watcher of watchers.values()) watcher.close();
    },
  };
}

/** Watches one file or folder through its parent, which outlasts a write-then-rename. */
export function watchEntry(path: string, onChange: () => void): FolderWatch {
  if (WATCH_ROOT_ALONE) return pollEntry(path, onChange, ENTRY_POLL_MS);
  const watcher = watch(dirname(path), (_event, name) => {
    if (name === null || name === basename(path)) onChange();
  });
  watcher.on('error', onChange);
  // A watcher moves along with its folder, and hears nothing when one above that is renamed.
  const parent = pollEntry(dirname(path), onChange, PARENT_POLL_MS);
  return {
    ready: Promise.resolve(),
    stop() {
      watcher.close();
      parent.stop();
    },
  };
}

/** Holds nothing open. Of a folder it tells only that it has gone or been replaced. */
function pollEntry(path: string, onChange: () => void, everyMs: number): FolderWatch {
  function look(): string | undefined {
    try {
      const stats = statSync(path, { bigint: true });
      return stats.isDirectory() ? `${stats.ino}` : `${stats.ino}-${stats.size}-${stats.mtimeNs}-${stats.ctimeNs}`;
    } catch {
      return undefined;
    }
  }
  let seen = look();
  const timer = setInterval(() => {
    const before = seen;
    seen = look();
    if (seen !== before) onChange();
  }, everyMs);
  return { ready: Promise.resolve(), stop: () => clearInterval(timer) };
}
