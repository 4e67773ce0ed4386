import * as v from 'valibot';
import type { Fault } from '../../core/problem.ts';
import { LAST_LEGACY_FORMAT, type Tree } from '../../core/versions.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import {
  checkLegacyTwin,
  complainerAt,
  FORMAT,
  type FormatRange,
  legacyRange,
  MAJOR_RANGE,
  readBounds,
} from './formats.ts';

export interface Overlay {
  readonly directory: string;
  readonly formats: FormatRange;
}

const CODE = 'pack/overlays';
const OVERLAYS = v.object({
  entries: v.array(
    v.object({
      directory: v.pipe(v.string(), v.regex(/^[-_a-zA-Z0-9.]+$/, 'may use only letters, digits, "-", "_" and ".".')),
      min_format: v.nullish(FORMAT),
      max_format: v.nullish(FORMAT),
      formats: v.nullish(MAJOR_RANGE),
    }),
  ),
});

/** The winner last. Throws a `FaultError` if the section is invalid. */
export function readOverlays(document: JsonDocument, tree: Tree, report: (fault: Fault) => void): Overlay[] {
  const { entries } = checkJson(document, OVERLAYS, CODE, ['overlays']);
  const lastLegacy = LAST_LEGACY_FORMAT[tree];
  const reachesBack = entries.some(({ min_format, formats }) =>
    [[min_format].flat()[0], formats?.[0]].some((major) => major != null && major <= lastLegacy),
  );
  return entries.flatMap((entry, index) => {
    const { directory } = entry;
    const complain = complainerAt(document, CODE, ['overlays', 'entries', index]);
    const majors = entry.formats ?? undefined;
    const bounds = readBounds(entry, complain);
    if (bounds) checkLegacyTwin(bounds, majors, reachesBack, 'formats', lastLegacy, complain);
    const formats = bounds ?? (majors && legacyRange(majors, 'formats', lastLegacy, complain));
    if (!formats) {
      report(
        complain('min_format', 'is missing, so the overlay is skipped. Add it, and "max_format".').toFault('warning'),
      );
      return [];
    }
    if (!isInsidePack(directory)) {
      report(complain('directory', 'names no folder inside the pack, so it is skipped. Name one.').toFault('warning'));
      return [];
    }
    return [{ directory, formats }];
  });
}

export function isInsidePack(directory: string): boolean {
  return directory !== '.' && directory !== '..';
}
