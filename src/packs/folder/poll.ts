import type { FolderChange, FolderWatch } from './folder.ts';
import { type Folder, sameStamp } from './folder.ts';
import type { FolderIndex } from './folder-index.ts';

const TICK_MS = 100;
const RECENT_FILES = 24;
/** Besides the recent files, each tick looks at this many of the rest. */
const SWEEP_FILES = 150;
/** Only a walk finds new files. It may take this share of the time. */
const WALK_SHARE = 0.1;
const LEAST_WALK_GAP_MS = 1000;

/**
 * Watches a folder that cannot tell of its changes. An author mostly saves what they saved last, so those files are
 * looked at on every tick, and the rest in turn. `walk` rescans the whole folder.
 */
export function pollFolder(
  folder: Folder,
  index: FolderIndex,
  { onChange, walk }: { onChange(change: FolderChange): void; walk(): Promise<void> },
): FolderWatch {
  let seen = index.current.files;
  let recent = newestFirst(index, [...seen.keys()]);
  let sweep: string[] = [];
  let nextWalk = performance.now() + LEAST_WALK_GAP_MS;
  let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(tick, TICK_MS);

  async function look(): Promise<void> {
    const { files } = index.current;
    if (files !== seen) recent = newestFirst(index, [...new Set([...files.changedSince(seen), ...recent])]);
    seen = files;
    if (sweep.length === 0) sweep = [...files.keys()];
    const paths = [...new Set([...recent, ...sweep.splice(-SWEEP_FILES)])].filter((path) => !index.respells([path]));
    const stamps = new Map((await folder.scan(paths)).map((stamp) => [stamp.path, stamp]));
    const changed = paths.filter((path) => !sameStamp(stamps.get(path), index.stampOf(path)));
    if (timer && changed.length > 0) onChange(changed);
  }

  async function tick(): Promise<void> {
    const start = performance.now();
    if (start < nextWalk) {
      // If the folder is out of reach, the next walk says so.
      await look().catch(() => {});
    } else {
      await walk();
      nextWalk = performance.now() + Math.max(LEAST_WALK_GAP_MS, (performance.now() - start) / WALK_SHARE);
    }
    if (timer) timer = setTimeout(tick, TICK_MS);
  }

  return {
    ready: Promise.resolve(),
    stop() {
      clearTimeout(timer);
      timer = undefined;
    },
  };
}

function newestFirst(index: FolderIndex, paths: string[]): string[] {
  const modified = (path: string): number => index.stampOf(path)?.modified ?? 0;
  return paths.sort((a, b) => modified(b) - modified(a)).slice(0, RECENT_FILES);
}
