import { type Fault, FaultError } from '../../core/problem.ts';
import { ANY_MINOR, compareFormats, type Format, LAST_LEGACY_FORMAT, type Tree } from '../../core/versions.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';

export type Compatibility = 'compatible' | 'too_old' | 'too_new' | 'unknown';

export interface FormatRange {
  readonly min: Format;
  readonly max: Format;
}

/** Lowest and highest major, as `supported_formats` and an overlay's `formats` give them. */
export type MajorRange = readonly [low: number, high: number];

/** The first format whose game reads `supported_formats`. */
const FIRST_RANGED_FORMAT = 15;

/** The range that the `pack` section claims. Throws a `FaultError` at the first rule that it breaks. */
export function readPackFormats(pack: JsonCursor, tree: Tree): FormatRange {
  const lastLegacy = LAST_LEGACY_FORMAT[tree];
  const single = pack.given('pack_format')?.integer();
  const supported = pack.at('supported_formats');
  const majors = readMajors(supported);
  const bounds = readBounds(pack);
  const range = bounds ?? (majors && legacyRange(supported, majors, lastLegacy));
  if (!range) {
    if (single === undefined) throw pack.at('min_format').fault('is missing. Add it, and "max_format".');
    return legacyRange(pack.at('pack_format'), [single, single], lastLegacy);
  }
  const reachesBack = range.min[0] <= lastLegacy;
  if (bounds) checkLegacyTwin(supported, bounds, reachesBack, lastLegacy);
  const [low, high] = [reachesBack ? Math.max(range.min[0], FIRST_RANGED_FORMAT) : range.min[0], range.max[0]];
  if (single === undefined ? reachesBack : single < low || single > high) {
    const mend = low <= high ? `must be given, from ${low} to ${high}.` : `must stand alone below format ${low}.`;
    throw pack.at('pack_format').fault(mend);
  }
  return range;
}

/** Before 1.21.9. Throws a `FaultError` without `pack_format`; a bad `supported_formats` only goes unread. */
export function readOlderPackFormats(pack: JsonCursor, isRanged: boolean, report: (fault: Fault) => void): FormatRange {
  const field = pack.at('pack_format');
  if (field.value == null) throw field.fault('is missing. Add it: before 1.21.9 the game reads no "min_format".');
  const single = field.integer();
  const supported = pack.at('supported_formats');
  try {
    const majors = isRanged ? readMajors(supported) : undefined;
    if (majors && (single < majors[0] || single > majors[1])) throw supported.fault(`must include ${single}.`);
    return rangeOf(majors ?? [single, single]);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    report({ ...error.toFault('warning'), message: `${error.message} The game goes by "pack_format" alone.` });
    return rangeOf([single, single]);
  }
}

export function rangeOf([low, high]: MajorRange): FormatRange {
  return { min: [low, 0], max: [high, 0] };
}

/** `min_format` and `max_format`. */
export function readBounds(owner: JsonCursor): FormatRange | undefined {
  const min = owner.given('min_format')?.read((format) => readFormat(format, 0));
  const max = owner.given('max_format')?.read((format) => readFormat(format, ANY_MINOR));
  if (!min && !max) return undefined;
  if (!min) throw owner.at('min_format').fault('is missing. Add it: it comes together with "max_format".');
  if (!max) throw owner.at('max_format').fault('is missing. Add it: it comes together with "min_format".');
  if (compareFormats(min, max) > 0) throw owner.at('min_format').fault('must not be above "max_format".');
  return { min, max };
}

function readFormat(format: JsonCursor, defaultMinor: number): Format {
  const parts = Array.isArray(format.value) ? format.filled().items() : [format];
  if (parts.length > 256) throw format.fault('must have a length of at most 256.');
  const [major, minor = defaultMinor] = parts.map((part) => part.integer(0));
  return [major, minor];
}

/** An older field: one major, a list of two, or an object. */
export function readMajors(field: JsonCursor): MajorRange | undefined {
  if (field.value == null) return undefined;
  if (typeof field.value !== 'object') return [field.integer(), field.integer()];
  const [low, high] = Array.isArray(field.value)
    ? field.numbers(2).map(Math.trunc)
    : [field.at('min_inclusive').integer(), field.at('max_inclusive').integer()];
  if (low > high) throw field.fault('must give the lower format first.');
  return [low, high];
}

/** The range of an older field that stands without `min_format` and `max_format`. */
export function legacyRange(field: JsonCursor, [low, high]: MajorRange, last: number): FormatRange {
  if (high <= last) return rangeOf([low, high]);
  throw field.fault(`is not enough above format ${last}. Add "min_format": ${low} and "max_format": ${high}.`);
}

/** Beside `min_format` and `max_format`, the older field is either `needed`, and says the same, or forbidden. */
export function checkLegacyTwin(field: JsonCursor, { min, max }: FormatRange, needed: boolean, last: number): void {
  const twin = readMajors(field);
  if (!needed && twin) throw field.fault(`is only for packs that reach back to format ${last}. Remove it.`);
  if (needed && !(twin && twin[0] === min[0] && (twin[1] === max[0] || twin[1] === last))) {
    throw field.fault(`must be [${min[0]}, ${max[0]}], since the pack reaches back to format ${last} or lower.`);
  }
}

export function compatibilityOf(range: FormatRange | undefined, game: Format): Compatibility {
  if (!range) return 'unknown';
  if (compareFormats(range.max, game) < 0) return 'too_old';
  return compareFormats(game, range.min) < 0 ? 'too_new' : 'compatible';
}
