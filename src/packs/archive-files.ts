import { LayeredMap } from '../core/layered-map.ts';
import { LIMITS } from '../core/limits.ts';
import type { Fault } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { Archive } from '../zpak/archive.ts';
import { hashToHex } from '../zpak/hash.ts';
import type { RangeSource } from '../zpak/range-source.ts';
import { isJunk } from './junk.ts';
import { fileAt, type PackFile, type PackFiles, type RawFile } from './pack-files.ts';
import { findPackRoot, isGameCode, wrapperWarning } from './pack-root.ts';
import { MOST_INFLATION } from './unpack-file.ts';
import { readZipEntries } from './zip/directory.ts';
import { readStoredEntries } from './zip/entry-data.ts';

export interface ArchiveFiles {
  readonly files: PackFiles;
  /** Where the game would not be so kind. */
  readonly warnings: readonly Fault[];
}

interface StoredEntry {
  readonly path: string;
  readonly size: number;
  readonly storedSize: number;
}

interface ArchiveFile<Entry> extends PackFile {
  readonly entry: Entry;
}

interface ArchiveFormat<Entry> {
  fileOf(entry: Entry, path: string): ArchiveFile<Entry>;
  readStored(entries: readonly Entry[]): Promise<Uint8Array[]>;
  rawFileOf(entry: Entry, bytes: Uint8Array<ArrayBuffer>): RawFile;
}

/** `identity` must change whenever the zip does: its CRCs cannot be trusted to. */
export async function zipFiles(source: RangeSource, identity: string): Promise<ArchiveFiles> {
  const keyPrefix = `${identity}/`;
  return archiveFiles(await readZipEntries(source, isGameCode), {
    fileOf: (entry, path) => ({ path, size: sizeOf(entry), key: keyPrefix + path, entry }),
    readStored: (entries) => readStoredEntries(source, entries),
    rawFileOf: (entry, bytes) => ({ bytes, method: entry.method, size: sizeOf(entry) }),
  });
}

/** The game never looks at a zip's inflated sizes, so optimisers and server plugins write junk there. */
function sizeOf({ size, storedSize }: StoredEntry): number {
  return size > storedSize * MOST_INFLATION ? storedSize : size;
}

export function zpakFiles(archive: Archive): Promise<ArchiveFiles> {
  return archiveFiles(archive.list(), {
    fileOf: (entry, path) => ({ path, size: entry.size, key: hashToHex(entry.hash), entry }),
    readStored: (entries) => archive.readStored(entries),
    rawFileOf: ({ method, size, hash }, bytes) => ({ bytes, method, size, hash }),
  });
}

async function archiveFiles<Entry extends StoredEntry>(
  entries: readonly Entry[],
  format: ArchiveFormat<Entry>,
): Promise<ArchiveFiles> {
  let byPath = new Map<string, ArchiveFile<Entry>>();
  const warnings = new Set<Fault>();
  await forEachSliced(entries, (entry) => {
    let { path } = entry;
    if (path.includes('\\')) {
      path = path.replaceAll('\\', '/');
      warnings.add(BACKSLASHES);
    }
    if (isJunk(path)) return;
    if (path.includes('\ufffd')) warnings.add(NAME_ENCODING);
    byPath.set(path, format.fileOf(entry, path));
  });

  const root = findPackRoot(byPath.keys());
  if (root !== '') {
    warnings.add(wrapperWarning(root));
    const wrapped = byPath;
    byPath = new Map();
    await forEachSliced(wrapped.values(), ({ path, entry }) => {
      if (path.startsWith(root)) byPath.set(path.slice(root.length), format.fileOf(entry, path.slice(root.length)));
    });
  }
  const files = LayeredMap.of(byPath);
  return { files: { files, read: batchReader(files, format) }, warnings: [...warnings] };
}

function batchReader<Entry extends StoredEntry>(
  files: LayeredMap<ArchiveFile<Entry>>,
  format: ArchiveFormat<Entry>,
): PackFiles['read'] {
  return async (paths) => {
    const wanted = paths.map((path) => fileAt(files, path));
    const stored = await format.readStored(wanted.filter(fitsInMemory).map(({ entry }) => entry));
    // One tight buffer, since the reads also hold the gaps between files, and the caller may transfer it.
    const buffer = new Uint8Array(stored.reduce((sum, bytes) => sum + bytes.length, 0));
    const results: RawFile[] = [];
    let [next, filled] = [0, 0];
    await forEachSliced(wanted, (file) => {
      const start = filled;
      if (fitsInMemory(file)) {
        buffer.set(stored[next], start);
        filled += stored[next++].length;
      }
      results.push(format.rawFileOf(file.entry, buffer.subarray(start, filled)));
    });
    return results;
  };
}

/** One that does not is left unread. `unpackFile` then faults that file alone, and names the limit. */
function fitsInMemory({ size, entry }: ArchiveFile<StoredEntry>): boolean {
  return Math.max(size, entry.storedSize) <= LIMITS.fileBytes;
}

const BACKSLASHES: Fault = {
  severity: 'warning',
  code: 'pack/backslashes',
  message:
    'The names in this zip use backslashes, so the game would not find its files. Zip it with a tool that writes "/".',
};

const NAME_ENCODING: Fault = {
  severity: 'warning',
  code: 'pack/name-encoding',
  message: 'A name in this zip is not UTF-8, so the game may refuse the whole zip. Rename that file in plain letters.',
};
