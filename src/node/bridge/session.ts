import { existsSync, readFileSync } from 'node:fs';
import type { BridgeCalls, BridgeEvent } from '../../packs/bridge/protocol.ts';
import type { Folder, FolderWatch } from '../../packs/folder/folder.ts';
import { parseAssetIndex } from '../../packs/link-tree.ts';
import { readArchiveRange, statArchive } from '../disk-archive.ts';
import { diskFolder } from '../disk-folder.ts';
import { readAssetObject } from '../launchers/asset-objects.ts';
import { checkSymlink } from '../symlink-rules.ts';
import { watchEntry } from '../watch-tree.ts';
import { type BridgeOptions, foundShares, type Share } from './shares.ts';

export type BridgeHandlers = {
  readonly [Name in keyof BridgeCalls]: (
    ...args: Parameters<BridgeCalls[Name]>
  ) => ReturnType<BridgeCalls[Name]> | Promise<ReturnType<BridgeCalls[Name]>>;
};

export interface BridgeSession {
  readonly calls: BridgeHandlers;
  close(): void;
}

/** Answers one page. A call can name only a share, never a path of its own. */
export function openSession(
  options: BridgeOptions,
  named: readonly Share[],
  push: (event: BridgeEvent) => void,
): BridgeSession {
  const { installation } = options;
  const watches = new Map<number, FolderWatch>();
  let shares = [...foundShares(options), ...named];
  let indexedHashes: ReadonlySet<string> | undefined;

  function shareOf(source: string, kind?: Share['kind']): Share {
    const share = shares.find((each) => each.source === source && each.kind === (kind ?? each.kind));
    if (!share) throw new Error(`The bridge does not serve ${JSON.stringify(source)}.`);
    if (share.linked) checkSymlink(share.path, share.rulesDirectory);
    return share;
  }

  function folderOf(source: string): Required<Folder> {
    const share = shareOf(source, 'folder');
    return diskFolder(share.path, share);
  }

  function readAssetIndex(): Uint8Array<ArrayBuffer> | undefined {
    const path = installation?.assetIndex;
    return path && existsSync(path) ? readFileSync(path) : undefined;
  }

  function unwatch(watch: number): void {
    watches.get(watch)?.stop();
    watches.delete(watch);
  }

  const calls: BridgeHandlers = {
    list() {
      shares = [...foundShares(options), ...named];
      const packs = shares.map(({ source, name, kind, role }) => ({ source, name, kind, role }));
      return { packs, hasAssetIndex: installation?.assetIndex !== undefined };
    },
    children: (source) => folderOf(source).children(),
    scan: (source, paths) => folderOf(source).scan(paths),
    read: (source, paths) => folderOf(source).read(paths),
    stat: (source) => statArchive(shareOf(source, 'archive').path),
    range: (source, ...range) => [readArchiveRange(shareOf(source, 'archive').path, ...range)],
    assetIndex: () => [readAssetIndex()],
    objects(hashes) {
      const index = indexedHashes ? undefined : readAssetIndex();
      if (index) indexedHashes = new Set([...parseAssetIndex(index).values()].map((file) => file.key));
      const path = installation?.assetIndex;
      return hashes.map((hash) => (path && indexedHashes?.has(hash) ? readAssetObject(path, hash) : undefined));
    },
    watch(watch, source, directories) {
      unwatch(watch);
      const { kind, path } = shareOf(source);
      const started =
        kind === 'folder'
          ? folderOf(source).watch(directories, (change) => push({ watch, change }))
          : watchEntry(path, () => push({ watch, change: [] }));
      watches.set(watch, started);
      return started.ready;
    },
    unwatch,
  };
  return { calls, close: () => [...watches.keys()].forEach(unwatch) };
}
