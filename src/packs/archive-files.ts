import { LayeredMap } from '../core/layered-map.ts';
import { LIMITS } from '../core/limits.ts';
import type { Fault } from '../core/problem.ts';
import { forEachSliced } from '../core/time-slice.ts';
import type { Archive } from '../zpak/archive.ts';
import { hashToHex } from '../zpak/hash.ts';
import { portableCodec } from '../zpak/portable-codec.ts';
import type { RangeSource } from '../zpak/range-source.ts';
import { archiveContents, chunksOf } from './contents.ts';
import { isGameCode } from './jars.ts';
import { isJunk } from './junk.ts';
import { fileAt, type PackContents, type PackFile, type PackFiles, type RawFile } from './pack-files.ts';
import { findPackRoot, wrapperWarning } from './pack-root.ts';
import { MOST_INFLATION } from './unpack-file.ts';
import { readZipDirectory } from './zip/directory.ts';
import { readStoredEntries } from './zip/entry-data.ts';
import { refusalFault } from './zip/java-checks.ts';
import { streamZipEntry } from './zip/stream-entry.ts';

export interface ArchiveFiles {
  readonly files: PackFiles;
  /** Where the game would not be so kind. */
  readonly faults: readonly Fault[];
}

interface StoredEntry {
  readonly path: string;
  readonly size: number;
  readonly storedSize: number;
  readonly method: RawFile['method'];
  readonly hash?: bigint;
}

interface ArchiveFile<Entry> extends PackFile {
  readonly entry: Entry;
}

interface ArchiveFormat<Entry> {
  keyOf(entry: Entry, path: string): string;
  readStored(entries: readonly Entry[]): Promise<Uint8Array<ArrayBuffer>[]>;
  stream(entry: Entry): AsyncIterable<Uint8Array>;
}

/** How much more than its files a read may hold, beside their headers and names. */
const MOST_SLACK = 2;
const HEADER_BYTES = 256;
/** Lets most paths skip the checks for rare faults. */
const ODD_PATH = /[\\A-Z]|\._/;

/** `identity` must change whenever the zip does: its CRCs cannot be trusted to. */
export async function zipFiles(source: RangeSource, identity: string): Promise<ArchiveFiles> {
  const keyPrefix = `${identity}/`;
  const { entries, refusals } = await readZipDirectory(source, isGameCode);
  const { files, faults } = await archiveFiles(entries, {
    keyOf: (_, path) => keyPrefix + path,
    readStored: (wanted) => readStoredEntries(source, wanted),
    stream: (entry) => streamZipEntry(source, entry, portableCodec),
  });
  return { files, faults: [...refusals.map(refusalFault), ...faults] };
}

export function zpakFiles(archive: Archive): Promise<ArchiveFiles> {
  return archiveFiles(archive.list(), {
    keyOf: ({ hash }) => hashToHex(hash),
    readStored: (entries) => archive.readStored(entries),
    stream: (entry) => chunksOf(archive.entryReader(entry)),
  });
}

function fileOf<Entry extends StoredEntry>(
  entry: Entry,
  path: string,
  format: ArchiveFormat<Entry>,
): ArchiveFile<Entry> {
  return { path, size: sizeOf(entry), key: format.keyOf(entry, path), entry };
}

/** The game never looks at a zip's inflated sizes, so optimisers and server plugins write junk there. */
function sizeOf({ size, storedSize, hash }: StoredEntry): number {
  return hash === undefined && size > storedSize * MOST_INFLATION ? storedSize : size;
}

async function archiveFiles<Entry extends StoredEntry>(
  entries: readonly Entry[],
  format: ArchiveFormat<Entry>,
): Promise<ArchiveFiles> {
  let byPath = new Map<string, ArchiveFile<Entry>>();
  const warnings = new Set<Fault>();
  await forEachSliced(entries, (entry) => {
    let { path } = entry;
    if (ODD_PATH.test(path)) {
      if (path.includes('\\')) warnings.add(BACKSLASHES);
      path = path.replaceAll('\\', '/');
      if (isJunk(path)) return;
    }
    byPath.set(path, fileOf(entry, path, format));
  });

  const root = findPackRoot(byPath.keys());
  if (root !== '') {
    warnings.add(wrapperWarning(root));
    const wrapped = byPath;
    byPath = new Map();
    await forEachSliced(wrapped.values(), ({ path, entry }) => {
      const inner = path.slice(root.length);
      if (path.startsWith(root)) byPath.set(inner, fileOf(entry, inner, format));
    });
  }
  const files = LayeredMap.of(byPath);
  const contents = async (): Promise<PackContents> => archiveContents(entries, root, { ...format, sizeOf });
  const read: PackFiles['read'] = (paths, mostBytes) => readFiles(files, format, paths, mostBytes);
  return { files: { files, contents, read }, faults: [...warnings] };
}

async function readFiles<Entry extends StoredEntry>(
  files: LayeredMap<ArchiveFile<Entry>>,
  format: ArchiveFormat<Entry>,
  paths: readonly string[],
  mostBytes = Number.POSITIVE_INFINITY,
): Promise<RawFile[]> {
  const wanted: ArchiveFile<Entry>[] = [];
  const entries: Entry[] = [];
  for (const path of paths) {
    const file = fileAt(files, path);
    wanted.push(file);
    const { entry } = file;
    if (fitsInMemory(file)) entries.push(entry.storedSize > mostBytes ? { ...entry, storedSize: mostBytes } : entry);
  }
  return rawFilesOf(wanted, withoutLongGaps(await format.readStored(entries)));
}

/** Reads also hold what lies between files, and the caller may keep or post them. If that is most, it is left behind. */
function withoutLongGaps(stored: Uint8Array<ArrayBuffer>[]): Uint8Array<ArrayBuffer>[] {
  const buffers = new Set<ArrayBuffer>();
  let [needed, held] = [0, 0];
  for (const bytes of stored) {
    needed += bytes.length;
    buffers.add(bytes.buffer);
  }
  for (const buffer of buffers) held += buffer.byteLength;
  if (held <= MOST_SLACK * needed + HEADER_BYTES * stored.length) return stored;
  const tight = new Uint8Array(needed);
  for (let at = 0, filled = 0; at < stored.length; filled += stored[at++].length) {
    tight.set(stored[at], filled);
    stored[at] = tight.subarray(filled, filled + stored[at].length);
  }
  return stored;
}

function rawFilesOf(files: readonly ArchiveFile<StoredEntry>[], stored: readonly Uint8Array<ArrayBuffer>[]): RawFile[] {
  const raw: RawFile[] = [];
  let next = 0;
  for (const file of files) {
    const { method, hash } = file.entry;
    raw.push({ bytes: fitsInMemory(file) ? stored[next++] : new Uint8Array(0), method, size: file.size, hash });
  }
  return raw;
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
