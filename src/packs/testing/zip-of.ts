import { crc32 } from 'node:zlib';
import { deflateSync } from 'fflate';
import type { RangeSource } from '../../zpak/range-source.ts';
import { bytesOf, type TestFiles } from './files-of.ts';

export interface ZipShape {
  readonly stored?: boolean;
  readonly zip64?: boolean;
  /** Sizes follow the data, as from a tool that streams. */
  readonly descriptors?: boolean;
  readonly directoryEntries?: boolean;
  readonly comment?: string | Uint8Array;
  /** Bytes before the zip, which its offsets leave out. */
  readonly prefix?: Uint8Array;
  /** The length of an extra field that only the local headers have. */
  readonly localExtra?: number;
  /** Of every record in the central directory. */
  readonly record?: { readonly extra?: Uint8Array; readonly comment?: Uint8Array };
  /** As an optimiser writes it: nameless local headers of junk, junk CRCs and counts, and equal files stored once. */
  readonly optimised?: boolean;
  /** Claimed for every file in the central directory, in place of the truth. */
  readonly claims?: { readonly size?: number; readonly method?: number; readonly flags?: number };
}

type Field = readonly [bytes: 2 | 4 | 8, value: number] | Uint8Array;

const JUNK = 0xdeadbeef;
const IN_ZIP64 = 0xffffffff;

export function zipOf(files: TestFiles, shape: ZipShape = {}): Uint8Array<ArrayBuffer> {
  const { zip64, optimised, claims } = shape;
  const body: Uint8Array[] = [];
  const records: Uint8Array[] = [];
  const offsetsByContent = new Map<string, number>();
  let length = 0;

  for (const [path, content] of entriesOf(files, shape)) {
    const name = bytesOf(path);
    const data = shape.stored ? content : deflateSync(content);
    const method = shape.stored ? 0 : 8;
    const flags = shape.descriptors ? 8 : 0;
    const crc = optimised ? JUNK : crc32(content);
    const sizes = join([4, crc], [4, data.length], [4, content.length]);
    const offset = (optimised ? offsetsByContent.get(content.join()) : undefined) ?? length;
    if (optimised) offsetsByContent.set(content.join(), offset);

    if (offset === length) {
      const extra = new Uint8Array(shape.localExtra ?? 0);
      const header = optimised
        ? join(new Uint8Array(22).fill(0xa5), [2, 0], [2, extra.length])
        : join(
            [2, 20],
            [2, flags],
            [2, method],
            [4, 0],
            flags ? new Uint8Array(12) : sizes,
            [2, name.length],
            [2, extra.length],
            name,
          );
      const local = join([4, 0x04034b50], header, extra, data, flags ? join([4, 0x08074b50], sizes) : join());
      body.push(local);
      length += local.length;
    }
    const size = claims?.size ?? content.length;
    const wide = join([2, 0x5455], [2, 2], [2, 0], [2, 1], [2, 24], [8, size], [8, data.length], [8, offset]);
    const { extra = zip64 ? wide : join(), comment = join() } = shape.record ?? {};
    const narrow = (value: number): Field => [4, zip64 ? IN_ZIP64 : value];
    const kind = join(
      [4, 0x02014b50],
      [2, 45],
      [2, 20],
      [2, claims?.flags ?? flags],
      [2, claims?.method ?? method],
      [4, 0],
    );
    const lengths = join([2, name.length], [2, extra.length], [2, comment.length], new Uint8Array(8));
    records.push(
      join(kind, [4, crc], narrow(data.length), narrow(size), lengths, narrow(offset), name, extra, comment),
    );
  }

  const directory = concat(records);
  const end = endRecords(optimised ? 0 : records.length, length, directory.length, shape);
  return concat([shape.prefix ?? join(), ...body, directory, end]);
}

function entriesOf(files: TestFiles, { directoryEntries }: ZipShape): Map<string, Uint8Array> {
  const entries = new Map<string, Uint8Array>();
  for (const [path, content] of Object.entries(files)) {
    if (directoryEntries) for (const { index } of path.matchAll(/\//g)) entries.set(path.slice(0, index + 1), join());
    if (content !== undefined) entries.set(path, bytesOf(content));
  }
  return entries;
}

function endRecords(count: number, offset: number, length: number, shape: ZipShape): Uint8Array {
  const comment = bytesOf(shape.comment ?? '');
  const place = shape.zip64 ? new Uint8Array(12).fill(0xff) : join([2, count], [2, count], [4, length], [4, offset]);
  const end = join([4, 0x06054b50], [4, 0], place, [2, comment.length], comment);
  if (!shape.zip64) return end;
  const end64 = join(
    [4, 0x06064b50],
    [8, 44],
    [2, 45],
    [2, 45],
    [8, 0],
    [8, count],
    [8, count],
    [8, length],
    [8, offset],
  );
  return join(end64, [4, 0x07064b50], [4, 0], [8, offset + length], [4, 1], end);
}

function join(...fields: Field[]): Uint8Array {
  return concat(
    fields.map((field) =>
      field instanceof Uint8Array ? field : Uint8Array.from({ length: field[0] }, (_, at) => field[1] / 256 ** at),
    ),
  );
}

function concat(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    bytes.set(part, at);
    at += part.length;
  }
  return bytes;
}

/** Holds its callers to the contract, and notes the length of each read. */
export function sourceOf(bytes: Uint8Array, mergeGap = 1024): RangeSource & { readonly reads: number[] } {
  const reads: number[] = [];
  return {
    size: bytes.length,
    mergeGap,
    reads,
    async read(offset, length) {
      if (offset < 0 || length < 0 || offset + length > bytes.length) throw new RangeError('A read out of bounds.');
      reads.push(length);
      return new Uint8Array(bytes.subarray(offset, offset + length));
    },
  };
}
