import * as v from 'valibot';
import type { FaultError } from '../../core/problem.ts';
import { ANY_MINOR, compareFormats, type Format, LAST_LEGACY_FORMAT, type Tree } from '../../core/versions.ts';
import type { JsonDocument, JsonPath } from '../../formats/json/parse.ts';
import { checkJson, jsonInteger } from '../../formats/json/schema.ts';

export type Compatibility = 'compatible' | 'too_old' | 'too_new' | 'unknown';

export interface FormatRange {
  readonly min: Format;
  readonly max: Format;
}

/** Lowest and highest major, as `supported_formats` and an overlay's `formats` give them. */
export type MajorRange = readonly [low: number, high: number];

/** The first format whose game reads `supported_formats`. */
const FIRST_RANGED_FORMAT = 15;

const natural = v.pipe(jsonInteger, v.minValue(0));
export const FORMAT = v.union([natural, v.pipe(v.array(natural), v.minLength(1), v.maxLength(256))]);
export const MAJOR_RANGE = v.pipe(
  v.union([
    jsonInteger,
    v.pipe(v.array(jsonInteger), v.length(2)),
    v.object({ min_inclusive: jsonInteger, max_inclusive: jsonInteger }),
  ]),
  v.transform((range): MajorRange => {
    if (typeof range === 'number') return [range, range];
    return Array.isArray(range) ? [range[0], range[1]] : [range.min_inclusive, range.max_inclusive];
  }),
  v.check(([low, high]) => low <= high, 'must give the lower format first.'),
);

const PACK_FORMATS = v.object({
  min_format: v.nullish(FORMAT),
  max_format: v.nullish(FORMAT),
  pack_format: v.nullish(jsonInteger),
  supported_formats: v.nullish(MAJOR_RANGE),
});

interface Bounds {
  readonly min_format?: number | number[] | null;
  readonly max_format?: number | number[] | null;
}

/** Makes the error about one field of the object being read. */
export type Complain = (field: string, complaint: string) => FaultError;

export function complainerAt(document: JsonDocument, code: string, path: JsonPath): Complain {
  return (field, complaint) => document.fault(code, [...path, field], complaint);
}

/** The range that the `pack` section claims. Throws a `FaultError` at the first rule that it breaks. */
export function readPackFormats(document: JsonDocument, tree: Tree): FormatRange {
  const fields = checkJson(document, PACK_FORMATS, 'pack/format', ['pack']);
  const complain = complainerAt(document, 'pack/format', ['pack']);
  const lastLegacy = LAST_LEGACY_FORMAT[tree];
  const single = fields.pack_format ?? undefined;
  const supported = fields.supported_formats ?? undefined;
  const bounds = readBounds(fields, complain);

  if (!bounds && !supported) {
    if (single === undefined) throw complain('min_format', 'is missing. Add it, and "max_format".');
    return legacyRange([single, single], 'pack_format', lastLegacy, complain);
  }
  const range = bounds ?? legacyRange(supported as MajorRange, 'supported_formats', lastLegacy, complain);
  const reachesBack = range.min[0] <= lastLegacy;
  if (bounds) checkLegacyTwin(bounds, supported, reachesBack, 'supported_formats', lastLegacy, complain);
  const [low, high] = [reachesBack ? Math.max(range.min[0], FIRST_RANGED_FORMAT) : range.min[0], range.max[0]];
  if (single === undefined ? reachesBack : single < low || single > high) {
    const mend = low <= high ? `must be given, from ${low} to ${high}.` : `must stand alone below format ${low}.`;
    throw complain('pack_format', mend);
  }
  return range;
}

export function readBounds({ min_format: min, max_format: max }: Bounds, complain: Complain): FormatRange | undefined {
  if (min == null && max == null) return undefined;
  if (min == null) throw complain('min_format', 'is missing. Add it: it comes together with "max_format".');
  if (max == null) throw complain('max_format', 'is missing. Add it: it comes together with "min_format".');
  const range = { min: formatOf(min, 0), max: formatOf(max, ANY_MINOR) };
  if (compareFormats(range.min, range.max) > 0) throw complain('min_format', 'must not be above "max_format".');
  return range;
}

function formatOf(written: number | readonly number[], defaultMinor: number): Format {
  const [major, minor = defaultMinor] = [written].flat();
  return [major, minor];
}

/** The range of an older field that stands without `min_format` and `max_format`. */
export function legacyRange([low, high]: MajorRange, field: string, last: number, complain: Complain): FormatRange {
  if (high <= last) return { min: [low, 0], max: [high, 0] };
  throw complain(field, `is not enough above format ${last}. Add "min_format": ${low} and "max_format": ${high}.`);
}

/** Beside `min_format` and `max_format`, the older field is either `needed`, and says the same, or forbidden. */
export function checkLegacyTwin(
  { min, max }: FormatRange,
  twin: MajorRange | undefined,
  needed: boolean,
  field: string,
  last: number,
  complain: Complain,
): void {
  if (!needed && twin) throw complain(field, `is only for packs that reach back to format ${last}. Remove it.`);
  if (needed && !(twin && twin[0] === min[0] && (twin[1] === max[0] || twin[1] === last))) {
    throw complain(field, `must be [${min[0]}, ${max[0]}], since the pack reaches back to format ${last} or lower.`);
  }
}

export function compatibilityOf(range: FormatRange | undefined, game: Format): Compatibility {
  if (!range) return 'unknown';
  if (compareFormats(range.max, game) < 0) return 'too_old';
  return compareFormats(game, range.min) < 0 ? 'too_new' : 'compatible';
}
