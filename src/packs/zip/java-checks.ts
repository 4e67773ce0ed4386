import type { Fault, Problem } from '../../core/problem.ts';
import { compareFormats, findVersion, type GameVersion } from '../../core/versions.ts';
import { quoted } from '../../formats/json/parse.ts';
import { IN_ZIP64_FIELD, RECORD, ZIP64_TAG } from './record.ts';

/** Why Java's `ZipFile`, and so the game, would not open a zip that can be read all the same. */
export interface Refusal {
  readonly code: 'pack/refused-zip' | 'pack/refused-zip-since-26.1' | 'pack/name-encoding';
  readonly cause: string;
}

const SINCE_JAVA_25 = 'pack/refused-zip-since-26.1';
const FIRST_ON_JAVA_25 = findVersion('26.1') as GameVersion;
const LONGEST_RECORD = 0xffff;
const DISK_IN_ZIP64_FIELD = 0xffff;
/** Before Java 25 any of these passed, whichever values the record leaves to the field. */
const ZIP64_LENGTHS = [8, 16, 24, 28];

const utf8 = new TextDecoder();
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

export function refused(cause: string): Refusal {
  return { code: 'pack/refused-zip', cause };
}

export function refusedByJava25(cause: string): Refusal {
  return { code: SINCE_JAVA_25, cause };
}

/** Judges the record at `at`, which lies whole in `directory`, but for its name. */
export function recordRefusal(directory: Uint8Array, view: DataView, at: number): Refusal | undefined {
  const extra = at + RECORD.name + view.getUint16(at + RECORD.nameLength, true);
  const comment = extra + view.getUint16(at + RECORD.extraLength, true);
  const end = comment + view.getUint16(at + RECORD.commentLength, true);
  let refusal = extraRefusal(view, at, extra, comment);
  if (end - at > LONGEST_RECORD) refusal ??= refusedByJava25('has a header of more than 65,535 bytes');
  if (end > comment && !isUtf8(directory.subarray(comment, end))) {
    refusal = refused('has a comment that is not UTF-8');
  }
  if (!refusal) return undefined;
  const name = quoted(utf8.decode(directory.subarray(at + RECORD.name, extra)));
  return { ...refusal, cause: `${name} ${refusal.cause}` };
}

function extraRefusal(view: DataView, at: number, start: number, end: number): Refusal | undefined {
  const wideSize = view.getUint32(at + RECORD.size, true) === IN_ZIP64_FIELD;
  const wideStoredSize = view.getUint32(at + RECORD.storedSize, true) === IN_ZIP64_FIELD;
  const wideOffset = view.getUint32(at + RECORD.headerOffset, true) === IN_ZIP64_FIELD;
  const wideValues = Number(wideSize) + Number(wideStoredSize) + Number(wideOffset);
  const needed = 8 * wideValues + (view.getUint16(at + RECORD.disk, true) === DISK_IN_ZIP64_FIELD ? 4 : 0);
  if (start === end) return needed > 0 ? refusedByJava25('lacks its zip64 extra field') : undefined;

  let milder: Refusal | undefined;
  for (let block = start; block + 4 <= end; block += 4 + view.getUint16(block + 2, true)) {
    const length = view.getUint16(block + 2, true);
    if (block + 4 + length > end) return refused('has an extra field that is cut off');
    if (view.getUint16(block, true) !== ZIP64_TAG) continue;
    if (length !== needed) {
      const cause = `has a zip64 extra field of ${length} bytes instead of ${needed}`;
      if (length === 0 ? wideSize || wideStoredSize : !ZIP64_LENGTHS.includes(length)) return refused(cause);
      milder = refusedByJava25(cause);
    }
    for (let value = 0; value < wideValues && 8 * (value + 1) <= length; value++) {
      if (view.getBigInt64(block + 4 + 8 * value, true) >= 0) continue;
      const cause = 'has a negative zip64 size or offset';
      if ([wideSize, wideStoredSize][value]) return refused(cause);
      milder = refusedByJava25(cause);
    }
  }
  return milder;
}

export function nameRefusal(name: Uint8Array): Refusal | undefined {
  if (isUtf8(name)) return undefined;
  return { code: 'pack/name-encoding', cause: `the name ${quoted(utf8.decode(name))} is not UTF-8` };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    strictUtf8.decode(bytes);
    return true;
  } catch {
    return false;
  }
}

export function refusalFault({ code, cause }: Refusal): Fault {
  const game = code === SINCE_JAVA_25 ? `The game from ${FIRST_ON_JAVA_25.id} on` : 'The game';
  const mend = code === 'pack/name-encoding' ? 'Rename that file in plain letters.' : 'Zip it again with another tool.';
  const message = `${game} would leave this pack out, since Java refuses the whole zip: ${cause}. ${mend}`;
  return { severity: 'error', code, message };
}

/** What only a later version's Java refuses is a warning. */
export function judgedBy(version: GameVersion, problem: Problem): Problem {
  const isOlder = compareFormats(version.formats.assets, FIRST_ON_JAVA_25.formats.assets) < 0;
  return problem.code === SINCE_JAVA_25 && isOlder ? { ...problem, severity: 'warning' } : problem;
}
