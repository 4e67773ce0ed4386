import type { Problem } from '../core/problem.ts';
import type { GameVersion } from '../core/versions.ts';
import type { RangeSource } from '../zpak/range-source.ts';
import type { Folder, FolderWatch } from './folder/folder.ts';
import { LiveFolder } from './folder/live-folder.ts';
import { coverOf } from './folder/scope.ts';
import { type OpenedArchive, openArchive } from './open-archive.ts';
import type { PackFiles } from './pack-files.ts';

export interface OpenedSource {
  readonly files: PackFiles;
  readonly problems?: readonly Problem[];
  /** Set for a client jar. */
  readonly base?: GameVersion;
}

/** Where a pack's files come from. Opening fails with a `FaultError` if it is no pack, else because it is out of reach. */
export interface PackSource {
  /** `rescan` looks for changes that no watcher told of. */
  open(options?: { readonly rescan?: boolean }): Promise<OpenedSource>;
  /** At least `pack.mcmeta` and `pack.png`, where that is cheaper than all of it. */
  openCover?(): Promise<OpenedSource>;
  /** Forgets its index. */
  forget(): void;
  /** `listener` is called when the pack has changed. */
  listen?(listener: (() => void) | undefined): void;
}

export function folderSource(folder: Folder, problems?: readonly Problem[]): Required<PackSource> {
  const live = new LiveFolder(folder);
  return {
    open: async (options) => ({ files: await live.open(options), problems }),
    openCover: async () => ({ files: await coverOf(folder), problems }),
    forget: () => live.forget(),
    listen: (listener) => live.listen(listener),
  };
}

export interface ArchiveLocation {
  readonly bytes: RangeSource;
  /** Differs once the archive has been replaced. */
  readonly identity: string;
}

export interface ArchiveOptions {
  readonly name: string;
  /** Asked again at each rescan, and after a change. */
  locate(): Promise<ArchiveLocation>;
  watch?(onChange: () => void): FolderWatch;
}

/** An archive is written in many steps, and cannot be opened before the last. */
const ARCHIVE_QUIET_MS = 100;

export function archiveSource({ name, locate, watch }: ArchiveOptions): PackSource {
  let opened: { readonly identity: string; readonly archive: OpenedArchive } | undefined;
  let listener: (() => void) | undefined;
  let watching: FolderWatch | undefined;
  let changed = false;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stopWatching(): void {
    watching?.stop();
    watching = undefined;
  }

  function noteChange(): void {
    changed = true;
    clearTimeout(timer);
    timer = setTimeout(() => listener?.(), ARCHIVE_QUIET_MS);
  }

  return {
    async open({ rescan = false } = {}) {
      if (opened && !rescan && !changed && (watching || !watch)) return opened.archive;
      changed = false;
      stopWatching();
      watching = listener && watch?.(noteChange);
      await watching?.ready.catch(stopWatching);
      const earlier = opened;
      opened = undefined;
      const { bytes, identity } = await locate();
      opened =
        identity === earlier?.identity ? earlier : { identity, archive: await openArchive(bytes, { name, identity }) };
      return opened.archive;
    },
    forget() {
      opened = undefined;
    },
    listen(next) {
      listener = next;
      if (!next) stopWatching();
    },
  };
}
