import { compileJavaRegex } from '../../core/java-regex.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonCursor } from '../../formats/json/cursor.ts';
import type { IdFilter } from '../pack.ts';

/** Throws a `FaultError` if the section is invalid. An absent field is the empty pattern, which finds anything. */
export function readFilter(section: JsonCursor, report: (fault: Fault) => void): IdFilter {
  const entries = section.at('block').items();
  function compile(pattern: string, place: JsonCursor): RegExp[] {
    const result = compileJavaRegex(pattern);
    if (result.kind === 'regex') return [result.regex];
    if (result.kind === 'invalid') throw place.fault(`is no valid regex: ${result.reason}.`);
    const complaint = `is not previewed, as ${result.reason}. Here it hides nothing; the game applies it.`;
    report(place.fault(complaint, 'pack/filter-not-previewed').toFault('info'));
    return [];
  }
  const [namespaces, paths] = ['namespace', 'path'].map((field) =>
    entries.flatMap((entry) => compile(entry.given(field)?.string() ?? '', entry.at(field))),
  );
  return { namespaces, paths, line: section.line };
}
