import { describeProblem, type Problem, type Severity } from '../core/problem.ts';
import { NOT_RUN_HERE, OLD_DIALECT } from '../data/notes.ts';
import { counted } from './counted.ts';

const TOLD_IN_ORDER: readonly Severity[] = ['fatal', 'error', 'warning'];

/** The gravest problems, a line for each. */
export function describeGravest(problems: readonly Problem[], most: number): string[] {
  const told = TOLD_IN_ORDER.flatMap((severity) => problems.filter((problem) => problem.severity === severity));
  const rest = told.length > most ? [`And ${told.length - most} more, which the Problems panel lists`] : [];
  return [...told.slice(0, most).map(describeProblem), ...rest];
}

/** What a load found, for a chat or a terminal. What a pack can have hundreds of is only counted. */
export function describeLoad(problems: readonly Problem[], most: number): string[] {
  const isCounted = ({ code }: Problem): boolean => code === OLD_DIALECT || code === NOT_RUN_HERE;
  const tallied = problems.filter(isCounted);
  const tallies = [...new Set(tallied.map(({ pack }) => pack))].map((pack) => {
    const [old, notRun] = [OLD_DIALECT, NOT_RUN_HERE].map(
      (code) => tallied.filter((problem) => problem.pack === pack && problem.code === code).length,
    );
    const parts = [
      old > 0 && `${counted(old, 'file is', 'files are')} written for an older version`,
      notRun > 0 && `${counted(notRun, 'feature is', 'features are')} valid but not run here`,
    ];
    return `${pack}: ${parts.filter(Boolean).join(', and ')}`;
  });
  const faults = problems.filter((problem) => !isCounted(problem));
  return [...describeGravest(faults, most), ...tallies];
}
