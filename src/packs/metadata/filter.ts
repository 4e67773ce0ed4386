import * as v from 'valibot';
import { compileJavaRegex } from '../../core/java-regex.ts';
import type { Fault } from '../../core/problem.ts';
import type { JsonDocument, JsonPath } from '../../formats/json/parse.ts';
import { checkJson } from '../../formats/json/schema.ts';
import type { IdFilter } from '../pack.ts';

const FILTER = v.object({
  block: v.array(v.object({ namespace: v.nullish(v.string(), ''), path: v.nullish(v.string(), '') })),
});

/** Throws a `FaultError` if the section is invalid. An absent field is the empty pattern, which finds anything. */
export function readFilter(document: JsonDocument, report: (fault: Fault) => void): IdFilter {
  const { block } = checkJson(document, FILTER, 'pack/filter', ['filter']);
  function compile(pattern: string, path: JsonPath): RegExp[] {
    const result = compileJavaRegex(pattern);
    if (result.kind === 'regex') return [result.regex];
    if (result.kind === 'invalid') throw document.fault('pack/filter', path, `is no valid regex: ${result.reason}.`);
    const complaint = `is not previewed, as ${result.reason}. Here it hides nothing; the game applies it.`;
    report(document.fault('pack/filter-not-previewed', path, complaint).toFault('info'));
    return [];
  }
  const [namespaces, paths] = (['namespace', 'path'] as const).map((field) =>
    block.flatMap((entry, index) => compile(entry[field], ['filter', 'block', index, field])),
  );
  return { namespaces, paths, line: document.lineOf(['filter']) };
}
