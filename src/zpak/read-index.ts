import { quote, ZpakError, type ZpakErrorCode } from './errors.ts';
import { type Entry, HEADER, MAGIC, METHODS, RECORD, VERSION } from './format.ts';
import { hashBytes } from './hash.ts';
import { checkIdsDiffer, checkIndexLimits, checkPath, compareBytes, type PathHash, repeatedPath } from './paths.ts';
import type { RangeSource } from './range-source.ts';

export interface Index {
  readonly header: Uint8Array;
  readonly recordsHash: bigint;
  readonly entries: readonly Entry[];
  /** In the order of `entries`. */
  readonly ids: BigUint64Array;
}

/** Reads the header and the records, and no other byte. Throws a `ZpakError` unless they are wholly valid. */
export async function readIndex(source: RangeSource, pathHash: PathHash): Promise<Index> {
  const header = await source.read(0, Math.min(HEADER.end, source.size));
  const { entryCount, recordsLength, recordsHash } = parseHeader(header, source.size);
  const records = await source.read(HEADER.end, recordsLength);
  if (hashBytes(records) !== recordsHash) throw damaged('index-hash', 'the index does not match its hash');
  const { entries, ids } = parseRecords(records, entryCount, pathHash);
  checkRanges(entries, HEADER.end + recordsLength, source.size);
  checkIdsDiffer(ids, entries);
  return { header, recordsHash, entries, ids };
}

function damaged(code: ZpakErrorCode, reason: string): ZpakError {
  return new ZpakError(code, `The archive is damaged: ${reason}. Get a new copy, or pack it again.`);
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** Exact below 2^53, and larger than any file above that. */
function getSize(view: DataView, at: number): number {
  const high = view.getUint32(at + 4, true);
  return high === 0 ? view.getUint32(at, true) : view.getUint32(at, true) + high * 2 ** 32;
}

function parseHeader(
  header: Uint8Array,
  fileSize: number,
): { entryCount: number; recordsLength: number; recordsHash: bigint } {
  if (header.subarray(0, HEADER.version).some((byte, i) => byte !== ((MAGIC >> (8 * i)) & 0xff))) {
    throw new ZpakError('wrong-magic', 'This is not a .zpak archive: it does not start with "ZPAK".');
  }
  if (header.length < HEADER.end) throw damaged('cut-off', `it is cut off after ${fileSize} bytes, within its header`);
  const view = viewOf(header);
  const version = view.getUint16(HEADER.version, true);
  if (version !== VERSION) {
    const mend = version > VERSION ? 'Update Restitch to read a later version.' : 'Pack it again.';
    throw new ZpakError('unsupported-version', `The archive has format version ${version}, not ${VERSION}. ${mend}`);
  }
  const flags = view.getUint16(HEADER.flags, true);
  if (flags !== 0) throw damaged('unknown-flags', `its header has the unknown flags 0x${flags.toString(16)}`);
  const length = getSize(view, HEADER.archiveLength);
  if (fileSize < length) throw damaged('cut-off', `it is cut off after ${fileSize} of ${length} bytes`);
  if (fileSize > length) throw damaged('trailing-bytes', `${fileSize - length} bytes follow its end`);
  const entryCount = view.getUint32(HEADER.entryCount, true);
  const recordsLength = view.getUint32(HEADER.recordsLength, true);
  checkIndexLimits(entryCount, recordsLength);
  if (HEADER.end + recordsLength > length) throw damaged('malformed-index', 'its index is longer than the file');
  return { entryCount, recordsLength, recordsHash: view.getBigUint64(HEADER.recordsHash, true) };
}

function parseRecords(records: Uint8Array, count: number, pathHash: PathHash): Pick<Index, 'entries' | 'ids'> {
  const view = viewOf(records);
  const pathAt = pathDecoder(records);
  const entries: Entry[] = [];
  const ids = new BigUint64Array(count);
  let previous: Uint8Array | undefined;
  let at = 0;
  while (entries.length < count && at + RECORD.path <= records.length) {
    const end = at + RECORD.path + view.getUint16(at + RECORD.pathLength, true);
    if (end > records.length) break;
    const pathBytes = records.subarray(at + RECORD.path, end);
    const path = pathAt(at + RECORD.path, end);
    checkPath(path);
    const order = previous ? compareBytes(previous, pathBytes) : -1;
    if (order === 0) throw repeatedPath(path);
    if (order > 0) throw damaged('unsorted-paths', `its paths are not sorted at ${quote(path)}`);
    ids[entries.length] = pathHash(pathBytes);
    entries.push(parseEntry(view, at, path));
    previous = pathBytes;
    at = end;
  }
  if (entries.length < count || at < records.length) {
    throw damaged('malformed-index', `its index does not hold exactly the ${count} records that its header counts`);
  }
  return { entries, ids };
}

/** A browser call per path would cost more than all the rest of opening, so ASCII paths are cut from one string. */
function pathDecoder(records: Uint8Array): (start: number, end: number) => string {
  const utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  const words = new Uint32Array(Math.ceil(records.length / 4));
  const ascii = new Uint8Array(words.buffer);
  ascii.set(records);
  for (let i = 0; i < words.length; i++) words[i] &= 0x7f7f7f7f;
  const text = utf8.decode(ascii);
  return (start, end) => {
    let at = start;
    while (at < end && records[at] < 0x80) at++;
    if (at === end) return text.slice(start, end);
    try {
      return utf8.decode(records.subarray(start, end));
    } catch {
      throw damaged('unsafe-path', 'one of its paths is not UTF-8');
    }
  };
}

function parseEntry(view: DataView, at: number, path: string): Entry {
  const methodNumber = view.getUint8(at + RECORD.method);
  const method = METHODS.at(methodNumber);
  if (!method) throw damaged('unknown-method', `${quote(path)} has the unknown method ${methodNumber}`);
  const size = getSize(view, at + RECORD.size);
  const storedSize = getSize(view, at + RECORD.storedSize);
  if (method === 'store' && size !== storedSize) {
    throw damaged('stored-size', `${quote(path)} is stored, but its two sizes differ (${size} and ${storedSize})`);
  }
  if (!Number.isSafeInteger(size)) throw new ZpakError('limit', `${quote(path)} is past the limit of 2^53 - 1 bytes.`);
  const hash = view.getBigUint64(at + RECORD.hash, true);
  return { path, offset: getSize(view, at + RECORD.offset), size, storedSize, hash, method };
}

function checkRanges(entries: readonly Entry[], dataStart: number, dataEnd: number): void {
  let expected = dataStart;
  for (const { path, offset, storedSize } of entries) {
    if (offset < dataStart || offset + storedSize > dataEnd) {
      throw damaged('out-of-bounds', `the data of ${quote(path)} is out of bounds`);
    }
    if (offset < expected) throw damaged('overlap', `the data of ${quote(path)} overlaps an earlier entry's`);
    if (offset > expected) throw damaged('gap', `there is a gap before the data of ${quote(path)}`);
    expected += storedSize;
  }
  if (expected < dataEnd) throw damaged('gap', 'there is a gap after its last entry');
}
