import { compareText } from '../../core/identifier.ts';
import type { Problem, Severity } from '../../core/problem.ts';

/** The problems of one pack that have one cause. */
export interface ProblemGroup {
  readonly key: string;
  readonly pack: string;
  readonly code: string;
  /** The worst first. */
  readonly problems: readonly Problem[];
}

const RANKS: Readonly<Record<Severity, number>> = { fatal: 0, error: 1, warning: 2, info: 3 };

/** Packs go by their worst problem, and so do the causes within each. */
export function groupProblems(problems: readonly Problem[]): ProblemGroup[] {
  const packs = new Map<string, Map<string, Problem[]>>();
  for (const problem of problems.toSorted(
    (a, b) => RANKS[a.severity] - RANKS[b.severity] || compareText(a.code, b.code),
  )) {
    const causes = packs.get(problem.pack) ?? new Map<string, Problem[]>();
    packs.set(problem.pack, causes);
    if (!causes.get(problem.code)?.push(problem)) causes.set(problem.code, [problem]);
  }
  return [...packs].flatMap(([pack, causes]) =>
    [...causes].map(([code, found]) => ({ key: `${code} ${pack}`, pack, code, problems: found })),
  );
}

export interface ExcerptLine {
  readonly number: number;
  readonly text: string;
}

const LONGEST_LINE = 240;

/** A line with the one before and the one after it. Of a long line, as in a minified file, the part with `sought`. */
export function excerptOf(text: string, line: number, sought = ''): ExcerptLine[] {
  const first = Math.max(1, line - 1);
  return text
    .split(/\r\n|\r|\n/, line + 1)
    .slice(first - 1)
    .map((each, at) => ({ number: first + at, text: shortened(each, sought) }));
}

function shortened(line: string, sought: string): string {
  const start = Math.max(0, Math.min(line.indexOf(sought) - LONGEST_LINE / 2, line.length - LONGEST_LINE));
  const end = start + LONGEST_LINE;
  return `${start > 0 ? '…' : ''}${line.slice(start, end)}${end < line.length ? '…' : ''}`;
}
