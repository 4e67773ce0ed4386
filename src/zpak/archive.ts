import { readRanges } from './coalesce.ts';
import type { Codec } from './codec.ts';
import { decodeEntry, streamEntry } from './entry-data.ts';
import { ArchiveChangedError, quote, ZpakError } from './errors.ts';
import { type Entry, HEADER, MAX_BYTES_IN_MEMORY } from './format.ts';
import { hashBytes, hashToHex, initHash } from './hash.ts';
import { compareBytes, type PathHash } from './paths.ts';
import { portableCodec } from './portable-codec.ts';
import { blobSource, type RangeSource } from './range-source.ts';
import { type Index, readIndex } from './read-index.ts';

export interface OpenOptions {
  readonly codec?: Codec;
  /** Stands in for XxHash64 in asset ids. A test can force a collision with it. */
  readonly pathHash?: PathHash;
}

/** An entry of this archive, its path, or its asset id. */
export type EntryRef = Entry | string | bigint;

/** An open .zpak. It holds the index; data stays in the source until it is read. */
export class Archive {
  /** The hash of the index, which covers every path and every file's hash. */
  readonly identity: string;
  readonly #source: RangeSource;
  readonly #index: Index;
  readonly #codec: Codec;
  #byPath: Map<string, Entry> | undefined;
  #byId: Map<bigint, Entry> | undefined;

  private constructor(source: RangeSource, index: Index, codec: Codec) {
    this.identity = hashToHex(index.recordsHash);
    this.#source = source;
    this.#index = index;
    this.#codec = codec;
  }

  /** Reads and validates the index, and nothing else. */
  static async open(from: RangeSource | Blob, options: OpenOptions = {}): Promise<Archive> {
    const source = from instanceof Blob ? blobSource(from) : from;
    await initHash();
    return new Archive(source, await readIndex(source, options.pathHash ?? hashBytes), options.codec ?? portableCodec);
  }

  /** Sorted by the paths' UTF-8 bytes. */
  list(): readonly Entry[] {
    return this.#index.entries;
  }

  find(pathOrId: string | bigint): Entry | undefined {
    const { entries, ids } = this.#index;
    if (typeof pathOrId === 'string') {
      this.#byPath ??= new Map(entries.map((entry) => [entry.path, entry]));
      return this.#byPath.get(pathOrId);
    }
    this.#byId ??= new Map(entries.map((entry, i) => [ids[i], entry]));
    return this.#byId.get(pathOrId);
  }

  /** A whole file, checked. With `into`, the result is the start of that buffer, which a failed read leaves alone. */
  read(ref: EntryRef): Promise<Uint8Array<ArrayBuffer>>;
  read<B extends ArrayBufferLike>(ref: EntryRef, into: Uint8Array<B>): Promise<Uint8Array<B>>;
  async read(ref: EntryRef, into?: Uint8Array): Promise<Uint8Array> {
    const entry = this.#resolve(ref);
    if (into && into.length < entry.size) {
      throw new RangeError(`${quote(entry.path)} needs a buffer of ${entry.size} bytes, not ${into.length}.`);
    }
    const [bytes] = await this.readMany([entry]);
    if (!into) return bytes;
    into.set(bytes);
    return into.subarray(0, bytes.length);
  }

  /** Whole files, checked, in the order asked for. Neighbours are fetched together, and may share a buffer. */
  async readMany(refs: readonly EntryRef[]): Promise<Uint8Array<ArrayBuffer>[]> {
    const entries = refs.map((ref) => this.#resolve(ref));
    const stored = await this.readStored(entries);
    try {
      return entries.map((entry, i) => decodeEntry(entry, stored[i], this.#codec));
    } catch (error) {
      throw await this.#explain(error);
    }
  }

  /** Like `readMany`, but as the archive holds them: inflating and checking are left to the caller. */
  async readStored(refs: readonly EntryRef[]): Promise<Uint8Array<ArrayBuffer>[]> {
    const ranges = refs.map((ref) => {
      const { path, offset, size, storedSize } = this.#resolve(ref);
      if (Math.max(size, storedSize) > MAX_BYTES_IN_MEMORY) {
        throw new ZpakError('limit', `${quote(path)} is past the limit of 512 MiB for a file read whole. Stream it.`);
      }
      return { offset, length: storedSize };
    });
    return readRanges(this.#source, ranges);
  }

  /** Streams a file of any size. Damage may show only at the end: trust nothing until the stream has closed. */
  entryReader(ref: EntryRef): ReadableStream<Uint8Array> {
    const chunks = streamEntry(this.#resolve(ref), this.#source, this.#codec);
    return new ReadableStream<Uint8Array>(
      {
        pull: async (controller) => {
          const next = await chunks.next().catch(async (error: unknown) => {
            throw await this.#explain(error);
          });
          if (next.done) controller.close();
          else controller.enqueue(next.value);
        },
        cancel: async () => {
          await chunks.return(undefined);
        },
      },
      { highWaterMark: 0 },
    );
  }

  /** Reads the header again, and throws `ArchiveChangedError` if it is now another archive's. */
  async checkUnchanged(): Promise<void> {
    const header = await this.#source.read(0, HEADER.end);
    if (compareBytes(header, this.#index.header) !== 0) throw new ArchiveChangedError();
  }

  /** A source cannot always tell that its file was replaced, and the new file's bytes then look like damage. */
  async #explain(error: unknown): Promise<unknown> {
    if (error instanceof ZpakError) await this.checkUnchanged();
    return error;
  }

  #resolve(ref: EntryRef): Entry {
    if (typeof ref === 'object') return ref;
    const entry = this.find(ref);
    if (entry) return entry;
    const name = typeof ref === 'string' ? quote(ref) : `with the id ${hashToHex(ref)}`;
    throw new ZpakError('not-found', `The archive has no file ${name}.`);
  }
}
