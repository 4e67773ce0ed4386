import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import { nextSlice, sliceIsSpent } from '../../core/time-slice.ts';
import { quoted } from '../../formats/json/parse.ts';
import type { RangeSource } from '../../zpak/range-source.ts';
import { checkEntryCount, DIRECTORY_SIGNATURE, findDirectory, uint64, viewOf } from './end-record.ts';
import { nameRefusal, type Refusal, recordRefusal } from './java-checks.ts';
import { IN_ZIP64_FIELD, RECORD, ZIP64_TAG } from './record.ts';
import { notAZip } from './sniff.ts';

/** A file as the central directory has it. Local headers may be junk, so nothing here comes from them. */
export interface ZipEntry {
  /** As written, so it may hold backslashes or "..". */
  readonly path: string;
  readonly size: number;
  readonly storedSize: number;
  readonly method: 'store' | 'deflate';
  /** Optimisers write junk here. */
  readonly crc: number;
  readonly headerOffset: number;
}

type Draft = { -readonly [Key in keyof ZipEntry]: ZipEntry[Key] };

export interface ZipDirectory {
  /** Without its directory entries. */
  readonly entries: ZipEntry[];
  /** The first of each code. */
  readonly refusals: readonly Refusal[];
}

/** The files so far. `count` includes the unwanted ones. */
interface Found {
  readonly entries: ZipEntry[];
  readonly refusals: Refusal[];
  count: number;
  isUnwanted(path: string): boolean;
}

const ENCRYPTED_FLAG = 1;
const [STORE, DEFLATE] = [0, 8];
const METHOD_NAMES = new Map([
  [9, 'Deflate64'],
  [12, 'bzip2'],
  [14, 'LZMA'],
  [93, 'Zstandard'],
  [95, 'XZ'],
  [98, 'PPMd'],
]);
/** The longest that zip tools make a deflate stream of nothing: a flush, then a last block. */
export const MOST_EMPTY_BYTES = 10;
/** Records parsed between two looks at the clock. Their names are decoded in one call. */
const RUN = 1024;

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

export async function readZipEntries(source: RangeSource): Promise<ZipEntry[]> {
  return (await readZipDirectory(source)).entries;
}

/** Throws a `FaultError` that names what else the source is. */
export async function readZipDirectory(
  source: RangeSource,
  isUnwanted = (_path: string) => false,
): Promise<ZipDirectory> {
  const place = await findDirectory(source);
  if (!place) throw await notAZip(source);
  if (place.length > LIMITS.fileBytes) {
    const limit = `${LIMITS.fileBytes / 2 ** 20} MiB`;
    throw new FaultError('pack/index-too-large', `The zip's index is past the limit of ${limit}. Split the pack.`);
  }
  if (place.length === 0) return { entries: [], refusals: [] };
  const directory = await source.read(place.offset, place.length);
  const found: Found = { entries: [], refusals: [], count: 0, isUnwanted };
  note(place.refusal, found);
  for (let at = 0; at < directory.length; ) {
    if (sliceIsSpent()) await nextSlice();
    at = readRun(directory, at, place.prefix, found);
    checkEntryCount(found.count);
  }
  return found;
}

function note(refusal: Refusal | undefined, { refusals }: Found): void {
  if (refusal && !refusals.some(({ code }) => code === refusal.code)) refusals.push(refusal);
}

/** Returns where the next run starts. The names are gathered over the records that have been read. */
function readRun(directory: Uint8Array, start: number, prefix: number, found: Found): number {
  const view = viewOf(directory);
  const drafts: Draft[] = [];
  const nameEnds: number[] = [];
  let namesEnd = start;
  let at = start;
  while (at < directory.length && drafts.length < RUN) {
    const name = at + RECORD.name;
    if (name > directory.length || view.getUint32(at, true) !== DIRECTORY_SIGNATURE) throw damagedIndex();
    const extra = name + view.getUint16(at + RECORD.nameLength, true);
    const comment = extra + view.getUint16(at + RECORD.extraLength, true);
    const next = comment + view.getUint16(at + RECORD.commentLength, true);
    if (next > directory.length) throw damagedIndex();
    const method = view.getUint16(at + RECORD.method, true);
    if (view.getUint16(at + RECORD.flags, true) & ENCRYPTED_FLAG) throw encrypted();
    if (method !== STORE && method !== DEFLATE) throw foreignMethod(method, directory.subarray(name, extra));
    note(recordRefusal(directory, view, at), found);

    const draft: Draft = {
      path: '',
      size: view.getUint32(at + RECORD.size, true),
      storedSize: view.getUint32(at + RECORD.storedSize, true),
      method: method === STORE ? 'store' : 'deflate',
      crc: view.getInt32(at + RECORD.crc, true) >>> 0,
      headerOffset: view.getUint32(at + RECORD.headerOffset, true),
    };
    if (Math.max(draft.size, draft.storedSize, draft.headerOffset) === IN_ZIP64_FIELD) {
      readZip64Fields(view, extra, comment, draft);
    }
    if (method === STORE) draft.size = draft.storedSize;
    draft.headerOffset += prefix;
    drafts.push(draft);
    directory.copyWithin(namesEnd, name, extra);
    namesEnd += extra - name;
    nameEnds.push(namesEnd - start);
    at = next;
  }
  addNamed(drafts, directory.subarray(start, namesEnd), nameEnds, found);
  return at;
}

function addNamed(drafts: readonly Draft[], names: Uint8Array, ends: readonly number[], found: Found): void {
  const text = utf8.decode(names);
  const isAscii = text.length === names.length && !text.includes('\ufffd');
  for (let index = 0, start = 0; index < drafts.length; start = ends[index++]) {
    const draft = drafts[index];
    draft.path = isAscii ? text.slice(start, ends[index]) : utf8.decode(names.subarray(start, ends[index]));
    if (!isAscii && draft.path.includes('\ufffd')) note(nameRefusal(names.subarray(start, ends[index])), found);
    // Java finds the file "a" under the name "a/" too, and optimisers make use of that.
    if (draft.storedSize > MOST_EMPTY_BYTES && draft.path.endsWith('/')) draft.path = draft.path.slice(0, -1);
    const last = draft.path[draft.path.length - 1];
    if (last === '/' || last === '\\' || last === undefined) continue;
    found.count++;
    if (!found.isUnwanted(draft.path)) found.entries.push(draft);
  }
}

function readZip64Fields(view: DataView, start: number, end: number, draft: Draft): void {
  for (let block = start; block + 4 <= end; block += 4 + view.getUint16(block + 2, true)) {
    if (view.getUint16(block, true) !== ZIP64_TAG) continue;
    let at = block + 4;
    for (const field of ['size', 'storedSize', 'headerOffset'] as const) {
      if (draft[field] !== IN_ZIP64_FIELD) continue;
      if (at + 8 > end) throw damagedIndex();
      draft[field] = uint64(view, at);
      at += 8;
    }
    return;
  }
}

function damagedIndex(): FaultError {
  return new FaultError('pack/damaged-archive', "The zip's index of files is damaged. Get a new copy of the pack.");
}

function encrypted(): FaultError {
  const message = 'The zip is encrypted, and the game takes no password. Unpack it, and zip it again without one.';
  return new FaultError('pack/encrypted', message);
}

function foreignMethod(method: number, name: Uint8Array): FaultError {
  const cause = `${quoted(utf8.decode(name))} is compressed with ${METHOD_NAMES.get(method) ?? `method ${method}`}`;
  return new FaultError('pack/compression', `${cause}, which the game cannot read. Zip the pack again with Deflate.`);
}
