import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { type Refusal, refused, refusedByJava25 } from './java-checks.ts';
import { IN_ZIP64_FIELD, RECORD } from './record.ts';

export interface DirectoryPlace {
  readonly offset: number;
  readonly length: number;
  /** Bytes put before the zip, such as a self-extractor, which its own offsets leave out. */
  readonly prefix: number;
  /** What Java holds against the end records. */
  readonly refusal?: Refusal;
}

const END = {
  signature: 0x06054b50,
  entryCount: 10,
  directoryLength: 12,
  directoryOffset: 16,
  commentLength: 20,
  size: 22,
};
const LOCATOR = { signature: 0x07064b50, endOffset: 8, size: 20 };
const END64 = { signature: 0x06064b50, entryCount: 32, directoryLength: 40, directoryOffset: 48, size: 56 };
export const DIRECTORY_SIGNATURE = 0x02014b50;
export const LOCAL_SIGNATURE = 0x04034b50;
const LONGEST_TAIL = END64.size + LOCATOR.size + END.size + 0xffff;

/** Undefined if the source has no end record that leads to a central directory. */
export async function findDirectory(source: RangeSource): Promise<DirectoryPlace | undefined> {
  const tailOffset = Math.max(0, source.size - LONGEST_TAIL);
  const tail = await readView(source, tailOffset, source.size - tailOffset);
  for (let at = tail.byteLength - END.size; at >= 0; at--) {
    if (tail.getUint32(at, true) !== END.signature) continue;
    const place = (await zip64Place(source, tail, at)) ?? plainPlace(tail, at, tailOffset);
    if (place.offset < 0 || place.prefix < 0) continue;
    // A comment, or a zip that is stored inside a cut-off one, may look like an end record.
    const endsTheFile = at + END.size + tail.getUint16(at + END.commentLength, true) === tail.byteLength;
    if (!(place.length === 0 ? place.offset === 0 : await leadsToDirectory(source, place, endsTheFile))) continue;
    return endsTheFile
      ? place
      : { ...place, refusal: (await looseEndRefusal(source, tail, at, place)) ?? place.refusal };
  }
  return undefined;
}

async function leadsToDirectory(source: RangeSource, place: DirectoryPlace, endsTheFile: boolean): Promise<boolean> {
  if (place.prefix === 0 && endsTheFile) return true;
  if (place.prefix > 0 && !endsTheFile) return false;
  return (await readView(source, place.offset, 4)).getUint32(0, true) === DIRECTORY_SIGNATURE;
}

/** Java trusts an end record that does not end the file only if it is no zip64's, and the zip begins with an entry. */
async function looseEndRefusal(
  source: RangeSource,
  tail: DataView,
  at: number,
  { length, prefix }: DirectoryPlace,
): Promise<Refusal | undefined> {
  if (at + END.size + tail.getUint16(at + END.commentLength, true) > tail.byteLength) {
    return refused('its comment is cut off');
  }
  const beginsWithEntry = length > 0 && (await readView(source, prefix, 4)).getUint32(0, true) === LOCAL_SIGNATURE;
  return beginsWithEntry && !hasLocator(tail, at) ? undefined : refused('it has stray bytes after its end');
}

function countRefusal(count: number, directoryLength: number): Refusal | undefined {
  return count * RECORD.name > directoryLength ? refusedByJava25('it counts more files than it holds') : undefined;
}

function hasLocator(tail: DataView, endAt: number): boolean {
  return endAt >= LOCATOR.size && tail.getUint32(endAt - LOCATOR.size, true) === LOCATOR.signature;
}

/** As in Java, the directory is taken to end where its end record starts. The count need not be right. */
function plainPlace(tail: DataView, at: number, tailOffset: number): DirectoryPlace {
  const length = tail.getUint32(at + END.directoryLength, true);
  const offset = tailOffset + at - length;
  const refusal = countRefusal(tail.getUint16(at + END.entryCount, true), length);
  return { offset, length, prefix: offset - tail.getUint32(at + END.directoryOffset, true), refusal };
}

async function zip64Place(source: RangeSource, tail: DataView, endAt: number): Promise<DirectoryPlace | undefined> {
  if (!hasLocator(tail, endAt)) return undefined;
  const recordOffset = uint64(tail, endAt - LOCATOR.size + LOCATOR.endOffset);
  if (recordOffset + END64.size > source.size) return undefined;
  const record = await readView(source, recordOffset, END64.size);
  if (record.getUint32(0, true) !== END64.signature) return undefined;
  const count = uint64(record, END64.entryCount);
  checkEntryCount(count);
  const length = uint64(record, END64.directoryLength);
  const offset = recordOffset - length;
  const claimedOffset = uint64(record, END64.directoryOffset);
  const agree =
    [count, 0xffff].includes(tail.getUint16(endAt + END.entryCount, true)) &&
    [length, IN_ZIP64_FIELD].includes(tail.getUint32(endAt + END.directoryLength, true)) &&
    [claimedOffset, IN_ZIP64_FIELD].includes(tail.getUint32(endAt + END.directoryOffset, true));
  const refusal = agree ? countRefusal(count, length) : refused('its two end records disagree');
  return { offset, length, prefix: offset - claimedOffset, refusal };
}

export function checkEntryCount(count: number): void {
  if (count <= LIMITS.packEntries) return;
  const limit = LIMITS.packEntries.toLocaleString('en');
  throw new FaultError('pack/too-many-files', `The zip is past the limit of ${limit} entries. Split the pack.`);
}

export function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

async function readView(source: RangeSource, offset: number, length: number): Promise<DataView> {
  return viewOf(length === 0 ? new Uint8Array(0) : await source.read(offset, length));
}
