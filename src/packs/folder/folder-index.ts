import { LayeredMap } from '../../core/layered-map.ts';
import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { hashBytes, initHash } from '../../zpak/hash.ts';
import { isJunk } from '../junk.ts';
import { fileAt, type PackFile, type PackFiles, type RawFile } from '../pack-files.ts';
import { type FileStamp, type Folder, sameStamp } from './folder.ts';
import { folderContents } from './folder-contents.ts';
import { Spellings } from './spellings.ts';

/** A file's `key` lasts for as long as its content is known to be the same. The rest is bookkeeping. */
interface IndexedFile extends PackFile {
  stamp: FileStamp;
  /** The stamp was so new when it was taken that another save could have got the same one. */
  racy: boolean;
  /** Of what was read under this key: 'mixed' if two reads differed. */
  hash?: bigint | 'mixed';
  /** Read for comparing, and kept for the reload that is about to ask for it. */
  unclaimed?: Uint8Array<ArrayBuffer>;
}

/** FAT stamps files in steps of two seconds. */
const RACY_MS = 2000;
/** Past this many changed files, comparing their contents first would only delay the reload. */
const MOST_COMPARED = 256;

/** No two versions of a file share a key, even across indexes. */
let keysIssued = 0;

/** The files of a folder as last seen. An update costs what it looks at, and an unchanged file keeps its key. */
export class FolderIndex {
  current: PackFiles;
  readonly #folder: Folder;
  readonly #directories = new Set<string>();
  /** Of all that was found since the last rescan began. */
  #spellings = new Spellings();
  #files = LayeredMap.of<IndexedFile>();

  constructor(folder: Folder) {
    this.#folder = folder;
    this.current = this.#version();
  }

  stampOf(path: string): FileStamp | undefined {
    return this.#files.get(path)?.stamp;
  }

  /**
   * Whether one of these paths is another of them, or a known one, in another letter case. On Windows and macOS a file
   * answers to every spelling of its name, so only a rescan, which lists directories, tells which is the real one.
   */
  respells(paths: readonly string[]): boolean {
    const earlier = new Spellings();
    return paths.some((path) => {
      if (this.#spellings.has(path)) return false;
      const respelt = this.#spellings.respells(path) || earlier.respells(path);
      earlier.add(path);
      return respelt;
    });
  }

  /** Whether a file or a directory was found under this very spelling. */
  hasSeen(path: string): boolean {
    return this.#spellings.has(path);
  }

  /** Looks again at these files or directories, of which a watcher has told: their stamps are not trusted. */
  async update(paths: readonly string[]): Promise<void> {
    const touched = new Set(paths);
    const prefixes = paths.filter((path) => this.#directories.has(path)).map((path) => `${path}/`);
    const known = paths.filter((path) => this.#files.has(path));
    if (prefixes.length > 0) {
      await forEachSliced(this.#files.keys(), (path) => {
        if (prefixes.some((prefix) => path.startsWith(prefix))) known.push(path);
      });
    }
    await this.#merge(paths, known, touched);
  }

  /** Forgets whatever is not at or below these paths. */
  rescan(paths: readonly string[]): Promise<void> {
    this.#spellings = new Spellings();
    return this.#merge(paths, this.#files.keys(), new Set());
  }

  /** The content of a file that the last update found changed, if it was compared. */
  peek(path: string): Uint8Array | undefined {
    return this.#files.get(path)?.unclaimed;
  }

  async #merge(paths: readonly string[], known: Iterable<string>, touched: ReadonlySet<string>): Promise<void> {
    const racyAfter = Date.now() - RACY_MS;
    const [stamps] = await Promise.all([this.#folder.scan(paths), initHash()]);
    const edits = new Map<string, IndexedFile | undefined>();
    const found = new Set<string>();
    const suspects: FileStamp[] = [];
    const fresh = (stamp: FileStamp): IndexedFile => {
      const { path, size, modified } = stamp;
      return { path, size, key: `#${++keysIssued}`, stamp, racy: modified > racyAfter };
    };

    await forEachSliced(stamps, (stamp) => {
      if (isJunk(stamp.path) || found.has(stamp.path)) return;
      found.add(stamp.path);
      this.#spellings.add(stamp.path);
      const old = this.#files.get(stamp.path);
      if (!old) this.#noteDirectories(stamp.path);
      const looksSame = old !== undefined && sameStamp(old.stamp, stamp) && !touched.has(stamp.path);
      if (looksSame && !old.racy && old.hash !== 'mixed') return;
      if (old?.hash !== undefined && stamp.size <= LIMITS.fileBytes) suspects.push(stamp);
      // Nothing was derived from a file that nobody has read.
      else if (looksSame) old.racy = stamp.modified > racyAfter;
      else edits.set(stamp.path, fresh(stamp));
    });
    await forEachSliced(known, (path) => void (found.has(path) || edits.set(path, undefined)));

    const alike = suspects.filter((stamp) => sameStamp(this.stampOf(stamp.path), stamp));
    const compared = suspects.length - alike.length > MOST_COMPARED ? alike : suspects;
    for (const stamp of suspects) edits.set(stamp.path, fresh(stamp));
    const contents = compared.length > 0 ? await this.#folder.read(compared.map(({ path }) => path)) : [];
    await forEachSliced(compared.entries(), ([at, stamp]) => {
      const [old, next, bytes] = [fileAt(this.#files, stamp.path), fresh(stamp), contents[at]];
      if (bytes && hashBytes(bytes) === old.hash) {
        Object.assign(old, { stamp, racy: next.racy });
        edits.delete(stamp.path);
      } else edits.set(stamp.path, bytes && { ...next, hash: hashBytes(bytes), unclaimed: bytes });
    });
    this.#commit(edits);
  }

  #commit(edits: Map<string, IndexedFile | undefined>): void {
    if (edits.size === 0) return;
    // Into an empty index nothing but additions can come.
    const files = this.#files.size === 0 ? LayeredMap.of(edits as Map<string, IndexedFile>) : this.#files.with(edits);
    if (files.size > LIMITS.packEntries) {
      const limit = LIMITS.packEntries.toLocaleString('en');
      throw new FaultError('pack/too-many-files', `The folder holds more files than the limit of ${limit}.`);
    }
    this.#files = files;
    this.current = this.#version();
  }

  #noteDirectories(path: string): void {
    for (let end = path.lastIndexOf('/'); end > 0; end = path.lastIndexOf('/', end - 1)) {
      const directory = path.slice(0, end);
      if (this.#directories.has(directory)) return;
      this.#directories.add(directory);
    }
  }

  #version(): PackFiles {
    const files = this.#files;
    return {
      files,
      read: (paths) => this.#read(paths.map((path) => fileAt(files, path))),
      contents: () => folderContents(this.#folder),
    };
  }

  async #read(files: readonly IndexedFile[]): Promise<RawFile[]> {
    const contents = new Map<IndexedFile, Uint8Array<ArrayBuffer>>();
    for (const file of files) {
      if (file.unclaimed) contents.set(file, file.unclaimed);
      file.unclaimed = undefined;
    }
    const wanted = [...new Set(files)].filter((file) => !contents.has(file) && file.size <= LIMITS.fileBytes);
    const read = wanted.length > 0 ? await this.#folder.read(wanted.map(({ path }) => path)) : [];
    await forEachSliced(wanted.entries(), ([at, file]) => {
      const bytes = read[at];
      if (!bytes) throw new Error(`${file.path} was removed while it was being read.`);
      const hash = hashBytes(bytes);
      file.hash = (file.hash ?? hash) === hash ? hash : 'mixed';
      contents.set(file, bytes);
    });
    return files.map((file) => {
      const bytes = contents.get(file);
      // A file past the limit is refused by its size, when it is unpacked.
      return { bytes: bytes ?? new Uint8Array(0), method: 'store', size: bytes?.length ?? file.size };
    });
  }
}
