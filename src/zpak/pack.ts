import { type Content, inBlocks, prepend } from './blocks.ts';
import type { Codec } from './codec.ts';
import { quote, ZpakError } from './errors.ts';
import { BLOCK_BYTES, type Entry, HEADER, MAX_PATH_BYTES, type Method } from './format.ts';
import { createHash, hashBytes, initHash } from './hash.ts';
import { type DeflateBatch, type SmallFileWriter, smallFileWriter, type Writer } from './pack-small-files.ts';
import { checkIdsDiffer, checkIndexLimits, checkPath, compareBytes, type PathHash, repeatedPath } from './paths.ts';
import { portableCodec } from './portable-codec.ts';
import { Appender, memorySink, type Sink } from './sink.ts';
import { encodeIndex, indexLength } from './write-index.ts';

export type { Content };

export interface PackFile {
  readonly path: string;
  /** The file from its start, in memory that is not reused. Called a second time for a large file that deflate does not shrink. */
  content(): Content | Promise<Content>;
}

export interface Progress {
  readonly filesDone: number;
  readonly files: number;
  /** Original bytes so far. */
  readonly bytesDone: number;
}

export interface PackOptions {
  readonly codec?: Codec;
  /** Stands in for XxHash64 in asset ids. A test can force a collision with it. */
  readonly pathHash?: PathHash;
  /** Does what `codec.deflate` would for each of a batch of small files, perhaps on another thread. */
  readonly deflateBatch?: DeflateBatch;
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: Progress) => void;
}

/** Writes an archive, whose index describes the bytes that were read, whatever the files held when they were listed. */
export async function pack(files: Iterable<PackFile>, sink: Sink, options: PackOptions = {}): Promise<Entry[]> {
  await initHash();
  const { sorted, paths } = sortAndCheck(files, options.pathHash ?? hashBytes);
  const entries: Entry[] = [];
  let bytesDone = 0;
  const writer: Writer = {
    out: new Appender(sink, indexLength(paths)),
    codec: options.codec ?? portableCodec,
    advance(bytes) {
      options.signal?.throwIfAborted();
      options.onProgress?.({ filesDone: entries.length, files: sorted.length, bytesDone: bytesDone + bytes });
    },
    done(entry) {
      entries.push(entry);
      bytesDone += entry.size;
      writer.advance(0);
    },
  };
  const small = smallFileWriter(writer, options.deflateBatch);
  for (const file of sorted) await writeFile(file, writer, small);
  await small.finish();
  await writer.out.flush();
  await sink.write(0, encodeIndex(entries, paths, writer.out.offset));
  // A rewind leaves the tail of the longer, deflated copy behind.
  await sink.truncate(writer.out.offset);
  return entries;
}

export async function packToBytes(files: Iterable<PackFile>, options?: PackOptions): Promise<Uint8Array<ArrayBuffer>> {
  const sink = memorySink();
  await pack(files, sink, options);
  return sink.bytes();
}

function sortAndCheck(files: Iterable<PackFile>, pathHash: PathHash): { sorted: PackFile[]; paths: Uint8Array[] } {
  const encoder = new TextEncoder();
  const named = Array.from(files, (file) => ({ file, path: encoder.encode(file.path) }));
  named.sort((a, b) => compareBytes(a.path, b.path));
  const sorted = named.map(({ file }) => file);
  const paths = named.map(({ path }) => path);
  checkIndexLimits(paths.length, indexLength(paths) - HEADER.end);
  sorted.forEach(({ path }, i) => {
    checkPath(path);
    if (/\p{Surrogate}/u.test(path)) {
      throw new ZpakError('unsafe-path', `The path ${quote(path)} is not valid Unicode. Rename the file.`);
    }
    if (paths[i].length > MAX_PATH_BYTES) {
      throw new ZpakError('limit', `The path ${quote(path.slice(0, 60))}... is past the limit of 65,535 bytes.`);
    }
    if (i > 0 && path === sorted[i - 1].path) throw repeatedPath(path);
  });
  checkIdsDiffer(
    BigUint64Array.from(paths, (path) => pathHash(path)),
    sorted,
  );
  return { sorted, paths };
}

async function writeFile(file: PackFile, writer: Writer, small: SmallFileWriter): Promise<void> {
  const content = await file.content();
  if (content instanceof Uint8Array && content.length < BLOCK_BYTES) return small.add(file.path, content);
  const blocks = inBlocks(content);
  try {
    const { value: first = new Uint8Array(0) } = await blocks.next();
    if (first.length < BLOCK_BYTES) return await small.add(file.path, first.slice());
    await small.finish();
    const deflated = await writeStream(file.path, prepend(first, blocks), 'deflate', writer);
    if (deflated.storedSize < deflated.size) return writer.done(deflated);
    await writer.out.rewind(deflated.offset);
    writer.done(await writeStream(file.path, inBlocks(await file.content()), 'store', writer));
  } finally {
    await blocks.return(undefined);
  }
}

async function writeStream(
  path: string,
  blocks: AsyncIterable<Uint8Array>,
  method: Method,
  { out, codec, advance }: Writer,
): Promise<Entry> {
  const { offset } = out;
  const hash = createHash();
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const block of blocks) {
      hash.update(block);
      size += block.length;
      advance(size);
      yield block;
    }
  }
  for await (const chunk of method === 'deflate' ? codec.deflateStream(measured()) : measured())
    await out.append(chunk);
  return { path, offset, size, storedSize: out.offset - offset, hash: hash.digest(), method };
}
