import { deflateSync } from 'fflate';
import { compareText } from '../../core/identifier.ts';
import { FaultError } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { crc32 } from '../../formats/crc32.ts';
import { type Content, inBlocks, prepend } from '../../zpak/blocks.ts';
import { BLOCK_BYTES } from '../../zpak/format.ts';
import type { PackFile, PackOptions } from '../../zpak/pack.ts';
import { portableCodec } from '../../zpak/portable-codec.ts';
import { Appender, type Sink } from '../../zpak/sink.ts';
import { directoryHeader, endRecords, localHeader, type MemberHeader, MOST_PLAIN_BYTES } from './zip-records.ts';

/** A file, compressed and summed. It may be kept, and joined into many zips. */
export interface ZipMember extends MemberHeader {
  readonly stored: Uint8Array;
}

const COMPRESSED_ALREADY = /\.(png|ogg|zip|nbt)$/;

export function zipMember(path: string, bytes: Uint8Array): ZipMember {
  const packed = COMPRESSED_ALREADY.test(path) ? bytes : deflateSync(bytes);
  const deflated = packed.length < bytes.length;
  const stored = deflated ? packed : bytes;
  return { path, size: bytes.length, storedSize: stored.length, crc: crc32(bytes), deflated, stored };
}

const byPath = (a: { path: string }, b: { path: string }): number => compareText(a.path, b.path);

/** A zip of any size, a block at a time. The same files give the same bytes, in any order, on any day. */
export async function writeZip(
  files: readonly PackFile[],
  sink: Sink,
  { signal, onProgress }: Pick<PackOptions, 'signal' | 'onProgress'> = {},
): Promise<void> {
  const out = new Appender(sink, 0);
  const written: [MemberHeader, offset: number][] = [];
  let bytesDone = 0;
  function advance(bytes: number): void {
    signal?.throwIfAborted();
    onProgress?.({ filesDone: written.length, files: files.length, bytesDone: bytesDone + bytes });
  }
  for (const file of files.toSorted(byPath)) {
    const { offset } = out;
    const header = await writeFile(file, { out, sink, advance });
    written.push([header, offset]);
    bytesDone += header.size;
    advance(0);
  }
  const start = out.offset;
  for (const [header, offset] of written) await appendAll(out, directoryHeader(header, offset));
  await appendAll(out, endRecords(written.length, out.offset - start, start));
  await out.flush();
  await sink.truncate(out.offset);
}

interface Writer {
  readonly out: Appender;
  readonly sink: Sink;
  /** Told how much of the present file is done. */
  advance(bytes: number): void;
}

async function appendAll(out: Appender, parts: readonly Uint8Array[]): Promise<void> {
  for (const part of parts) await out.append(part);
}

async function writeFile(file: PackFile, writer: Writer): Promise<MemberHeader> {
  const content = await file.content();
  if (content instanceof Uint8Array && content.length < BLOCK_BYTES) return writeSmall(file.path, content, writer);
  const blocks = inBlocks(content);
  try {
    const { value: first = new Uint8Array(0) } = await blocks.next();
    if (first.length < BLOCK_BYTES) return await writeSmall(file.path, first, writer);
    return await writeLarge(file, prepend(first, blocks), writer);
  } finally {
    await blocks.return(undefined);
  }
}

async function writeSmall(path: string, bytes: Uint8Array, { out }: Writer): Promise<MemberHeader> {
  const { stored, ...header } = zipMember(path, bytes);
  await appendAll(out, [...localHeader(header), stored]);
  return header;
}

/** The header comes first and is known last. A file is written again if it belies the guess that was made for it. */
async function writeLarge(file: PackFile, content: Content, writer: Writer): Promise<MemberHeader> {
  const { out, sink } = writer;
  const { offset } = out;
  let guess = { path: file.path, size: 0, storedSize: 0, crc: 0, deflated: !COMPRESSED_ALREADY.test(file.path) };
  for (let source = content; ; source = await file.content()) {
    await appendAll(out, localHeader(guess));
    const found = await writeData(guess, source, writer);
    const deflated = found.deflated && found.storedSize < found.size;
    if (deflated === guess.deflated && found.size > MOST_PLAIN_BYTES === guess.size > MOST_PLAIN_BYTES) {
      await out.flush();
      await sink.write(offset, await joined(localHeader(found)));
      return found;
    }
    guess = { ...found, deflated };
    await out.rewind(offset);
  }
}

async function writeData({ path, deflated }: MemberHeader, content: Content, writer: Writer): Promise<MemberHeader> {
  const { out, advance } = writer;
  const start = out.offset;
  let [size, crc] = [0, 0];
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const block of inBlocks(content)) {
      crc = crc32(block, crc);
      size += block.length;
      advance(size);
      yield block;
    }
  }
  for await (const chunk of deflated ? portableCodec.deflateStream(measured()) : measured()) await out.append(chunk);
  return { path, size, storedSize: out.offset - start, crc, deflated };
}

/** A zip in memory. Other tasks run meanwhile. */
export async function joinZip(members: readonly ZipMember[]): Promise<Uint8Array<ArrayBuffer>> {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const member of members.toSorted(byPath)) {
    const local = [...localHeader(member), member.stored];
    body.push(...local);
    directory.push(...directoryHeader(member, offset));
    offset += lengthOf(local);
    if (sliceIsSpent()) await nextSlice();
  }
  const parts = [...body, ...directory, ...endRecords(members.length, lengthOf(directory), offset)];
  if (lengthOf(parts) > MOST_PLAIN_BYTES) throw new FaultError('zip/too-large', 'The zip would be larger than 4 GiB.');
  return joined(parts);
}

async function joined(parts: readonly Uint8Array[]): Promise<Uint8Array<ArrayBuffer>> {
  const whole = new Uint8Array(lengthOf(parts));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
    if (sliceIsSpent()) await nextSlice();
  }
  return whole;
}

function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
