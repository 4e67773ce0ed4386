import { isFromBase } from '../../../assets/base-pack.ts';
import type { Problem, Severity } from '../../../core/problem.ts';
import { printNote } from '../../report.ts';

export const SEVERITIES: readonly Severity[] = ['fatal', 'error', 'warning', 'info'];

/** A problem, as `check` prints it. */
export interface Finding extends Problem {
  /** The versions that have it, if several were asked for. */
  readonly versions?: readonly string[];
  /** The baseline has it. */
  readonly known?: true;
}

/** The base is fatal only through what a pack does to it. */
export function fails(finding: Finding): boolean {
  return !finding.known && (finding.severity === 'fatal' || (finding.severity === 'error' && !isFromBase(finding)));
}

/** For a command that does its work in spite of the packs' errors, and exits as `check` would. */
export function noteErrors(problems: readonly Problem[]): void {
  const { length } = distinct(problems.filter(fails));
  if (length === 0) return;
  printNote(`The packs have ${length.toLocaleString('en')} error${length > 1 ? 's' : ''}, which restitch check lists.`);
  process.exitCode = 1;
}

/** Both kinds of pack read pack.mcmeta, and listeners that wait for one another share a fatal problem. */
export function distinct(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

export function worstFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity));
}

/** What several versions have in common is one finding. */
export function acrossVersions(byVersion: ReadonlyMap<string, readonly Finding[]>): Finding[] {
  const merged = new Map<string, Finding>();
  for (const [version, findings] of byVersion) {
    for (const finding of findings) {
      const key = JSON.stringify(finding);
      merged.set(key, { ...finding, versions: [...(merged.get(key)?.versions ?? []), version] });
    }
  }
  return [...merged.values()];
}
