import type { PackFiles } from '../pack-files.ts';
import type { Folder, FolderChange, FolderWatch } from './folder.ts';
import { FolderIndex } from './folder-index.ts';
import { pollFolder } from './poll.ts';
import { type Scope, scopeOf } from './scope.ts';

/** One save is several events. They are gathered until the folder has been quiet for this long... */
const QUIET_MS = 4;
/** ...but a program that writes without a pause is not waited for. */
const LONGEST_GATHERING_MS = 250;
/** How long a save that looks unfinished gets, before it is shown as it is. */
const UNFINISHED_MS = 300;
/** How often a folder that is out of reach is looked for: a build script may be about to make it anew. */
const RETURN_MS = 1000;

/** A pack folder that is kept up to date: by a watcher while someone listens, and by rescans. */
export class LiveFolder {
  readonly #folder: Folder;
  #index: FolderIndex;
  #scope: Scope | undefined;
  #listener: (() => void) | undefined;
  #watch: { readonly directories: string; readonly watch: FolderWatch } | undefined;
  #touched = new Set<string>();
  #needsRescan = true;
  /** What the listener last knew of. */
  #announced: PackFiles | 'unreachable' | undefined;
  #gatheringSince: number | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Updates of the index run one after another. */
  #updating: Promise<unknown> = Promise.resolve();

  constructor(folder: Folder) {
    this.#folder = folder;
    this.#index = new FolderIndex(folder);
  }

  /** The files as they are now. A watched folder is not walked again, unless `rescan` says so. */
  async open({ rescan = false } = {}): Promise<PackFiles> {
    this.#needsRescan ||= rescan || !this.#watch;
    this.#announced = 'unreachable';
    this.#announced = await this.#update();
    return this.#announced;
  }

  forget(): void {
    this.#updating = this.#updating.then(() => {
      this.#stopWatching();
      this.#index = new FolderIndex(this.#folder);
      this.#needsRescan = true;
    });
  }

  /** `listener` is called when `open` would give other files, or fail. Watching starts at the next `open`. */
  listen(listener: (() => void) | undefined): void {
    this.#listener = listener;
    if (listener) return;
    clearTimeout(this.#timer);
    this.#stopWatching();
  }

  #stopWatching(): void {
    this.#watch?.watch.stop();
    this.#watch = undefined;
  }

  #update(): Promise<PackFiles> {
    const update = this.#updating.then(() => this.#catchUp());
    this.#updating = update.catch(() => {
      this.#needsRescan = true;
      this.#stopWatching();
      if (this.#listener) this.#after(RETURN_MS, () => this.#announce());
    });
    return update;
  }

  async #catchUp(): Promise<PackFiles> {
    let touched = [...this.#touched];
    const rescan = this.#needsRescan || this.#index.respells(touched);
    this.#touched = new Set();
    this.#needsRescan = false;
    const before = this.#scope;
    const scope = rescan || !before || touched.some(isAtRoot) ? await scopeOf(this.#folder) : before;
    this.#scope = scope;
    const directories = scope.directories.join('/');

    if (rescan || directories !== before?.directories.join('/')) {
      // Watch first, so that a save during the walk is not missed.
      await this.#startWatching(scope);
      await this.#index.rescan([...scope.rootFiles, ...scope.directories]);
      // What the walk did not find is gone, though its old spelling may still open a file.
      touched = touched.filter((path) => this.#index.hasSeen(path));
      if (this.#listener) this.#watch ??= { directories, watch: this.#poll() };
    }
    const inScope = touched.filter(
      (path) =>
        scope.directories.includes(path.split('/', 1)[0]) ||
        scope.rootFiles.includes(path) ||
        this.#index.stampOf(path),
    );
    if (inScope.length > 0) await this.#index.update(inScope);
    return this.#index.current;
  }

  async #startWatching(scope: Scope): Promise<void> {
    const directories = scope.directories.join('/');
    if (this.#watch?.directories === directories) return;
    this.#stopWatching();
    const watch = this.#listener && this.#folder.watch?.(scope.directories, (change) => this.#noteChange(change));
    this.#watch = watch && { directories, watch };
    // A system has only so many watches to give. Polling takes over.
    await watch?.ready.catch(() => this.#stopWatching());
  }

  #poll(): FolderWatch {
    return pollFolder(this.#folder, this.#index, {
      onChange: (change) => this.#noteChange(change),
      walk: () => {
        this.#needsRescan = true;
        return this.#announce();
      },
    });
  }

  #noteChange(change: FolderChange): void {
    if (change === 'unknown') {
      this.#stopWatching();
      this.#needsRescan = true;
    } else for (const path of change) this.#touched.add(path);
    this.#gatheringSince ??= performance.now();
    const left = this.#gatheringSince + LONGEST_GATHERING_MS - performance.now();
    this.#after(Math.min(QUIET_MS, left), () => this.#announce());
  }

  #after(ms: number, action: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }

  async #announce(): Promise<void> {
    this.#gatheringSince = undefined;
    const now = await this.#update().catch(() => 'unreachable' as const);
    const before = this.#announced;
    if (now === before) return;
    const tell = (): void => {
      this.#announced = now;
      this.#listener?.();
    };
    const unfinished = typeof now === 'object' && typeof before === 'object' && this.#looksUnfinished(now, before);
    if (!unfinished) tell();
    // A later event is already on its way to announce the rest.
    else if (this.#gatheringSince === undefined) this.#after(UNFINISHED_MS, tell);
  }

  /** Editors empty a file, or move it away, before they write it. */
  #looksUnfinished(now: PackFiles, before: PackFiles): boolean {
    return now.files.changedSince(before.files).some((path) => {
      const bytes = this.#index.peek(path);
      return !now.files.get(path)?.size || (bytes !== undefined && path.endsWith('.png') && !endsLikePng(bytes));
    });
  }
}

function isAtRoot(path: string): boolean {
  return !path.includes('/');
}

function endsLikePng(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(-8, -4)) === 'IEND';
}
