import type { Fault, FaultError } from '../../core/problem.ts';
import { LAST_LEGACY_FORMAT, type Tree } from '../../core/versions.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import { checkLegacyTwin, type FormatRange, legacyRange, rangeOf, readBounds, readMajors } from './formats.ts';

export interface Overlay {
  readonly directory: string;
  readonly formats: FormatRange;
}

/** The winner last. Throws a `FaultError` if the section is invalid. */
export function readOverlays(section: JsonCursor, tree: Tree, report: (fault: Fault) => void): Overlay[] {
  const entries = section.at('entries').list((entry) => ({
    entry,
    directory: readDirectory(entry.at('directory')),
    majors: readMajors(entry.at('formats')),
    bounds: readBounds(entry),
  }));
  const lastLegacy = LAST_LEGACY_FORMAT[tree];
  const reachesBack = entries.some(({ bounds, majors }) =>
    [bounds?.min[0], majors?.[0]].some((major) => major !== undefined && major <= lastLegacy),
  );
  return entries.flatMap(({ entry, directory, majors, bounds }) => {
    if (bounds) checkLegacyTwin(entry.at('formats'), bounds, reachesBack, lastLegacy);
    const formats = bounds ?? (majors && legacyRange(entry.at('formats'), majors, lastLegacy));
    if (formats && isInsidePack(directory)) return [{ directory, formats }];
    const skipped = formats
      ? outsidePack(entry)
      : entry.at('min_format').fault('is missing, so the overlay is skipped. Add it, and "max_format".');
    report(skipped.toFault('warning'));
    return [];
  });
}

/** From 1.20.2 to 1.21.8, where `formats` is the only range, and may end anywhere. */
export function readOlderOverlays(section: JsonCursor, report: (fault: Fault) => void): Overlay[] {
  const entries = section.at('entries').list((entry) => {
    const directory = readDirectory(entry.at('directory'));
    const majors = readMajors(entry.at('formats'));
    if (!majors) throw entry.at('formats').fault('is missing. Add it: before 1.21.9 the game reads no "min_format".');
    if (!isInsidePack(directory)) report(outsidePack(entry).toFault('warning'));
    return { directory, formats: rangeOf(majors) };
  });
  return entries.filter(({ directory }) => isInsidePack(directory));
}

function outsidePack(entry: JsonCursor): FaultError {
  return entry.at('directory').fault('names no folder inside the pack, so it is skipped. Name one.');
}

function readDirectory(name: JsonCursor): string {
  if (!/^[-_a-zA-Z0-9.]+$/.test(name.string())) throw name.fault('may use only letters, digits, "-", "_" and ".".');
  return name.string();
}

export function isInsidePack(directory: string): boolean {
  return directory !== '.' && directory !== '..';
}
