import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { isFromBase } from '../../../assets/base-pack.ts';
import { messageOf, type Problem } from '../../../core/problem.ts';
import { parseJson } from '../../../formats/json/parse.ts';
import { type Finding, SEVERITIES } from './findings.ts';

const ENTRY = v.object({
  severity: v.picklist(SEVERITIES),
  code: v.string(),
  pack: v.string(),
  path: v.string(),
  message: v.string(),
  missing: v.optional(v.object({ id: v.string() })),
  versions: v.optional(v.array(v.string())),
});
type Entry = v.InferOutput<typeof ENTRY>;
export type Baseline = readonly Entry[];

/** Throws if the file is not what `--format json` prints. */
export function readBaseline(path: string): Baseline {
  const bytes = readFileSync(path);
  try {
    return v.parse(v.object({ problems: v.array(ENTRY) }), parseJson(bytes, 'strict').value).problems;
  } catch (cause) {
    const mend = `Write one with: restitch check PACK... --format json > ${path}`;
    throw new Error(`${path} is no baseline: ${messageOf(cause)} ${mend}`, { cause });
  }
}

/** What stays the same while lines and list entries move, counts change, and other files come to use the file. */
export function identityOf({ code, path, message, missing }: Omit<Entry, 'versions'>): string {
  return JSON.stringify([code, path, missing?.id ?? message.replace(/ Used by .*/s, '').replace(/\b\d+\b/g, '#')]);
}

/** Marks one version's problems that the baseline has. Each entry excuses one, and none that has grown worse. */
export function withBaseline(
  problems: readonly Problem[],
  baseline: Baseline,
  version: string,
  packCount: number,
): Finding[] {
  // A lone pack goes by its folder's or its zip's name, which differs between checkouts and releases.
  const isLone =
    packCount === 1 && new Set(baseline.filter((entry) => !isFromBase(entry)).map(({ pack }) => pack)).size === 1;
  const keyOf = (entry: Entry): string => `${isLone && !isFromBase(entry) ? '' : entry.pack} ${identityOf(entry)}`;
  const unspent = new Map<string, Entry[]>();
  for (const entry of baseline.filter(({ versions }) => versions?.includes(version) ?? true)) {
    if (!unspent.get(keyOf(entry))?.push(entry)) unspent.set(keyOf(entry), [entry]);
  }
  const known = new Set<Problem>();
  // Those that are worded exactly alike go first, so that of two like problems it is the new one that shows.
  for (const isExact of [true, false]) {
    for (const problem of problems.filter((each) => !known.has(each))) {
      const entries = unspent.get(keyOf(problem)) ?? [];
      const at = entries.findIndex(
        ({ severity, message }) =>
          SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(problem.severity) &&
          (!isExact || message === problem.message),
      );
      if (at < 0) continue;
      entries.splice(at, 1);
      known.add(problem);
    }
  }
  return problems.map((problem) => (known.has(problem) ? { ...problem, known: true } : problem));
}
