import { describeProblem, type Problem, type Severity } from '../core/problem.ts';
import { NOT_RUN_HERE } from '../data/notes.ts';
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
  const packs = problems.filter(({ code }) => code === NOT_RUN_HERE).map(({ pack }) => pack);
  const tallies = [...new Set(packs)].map((pack) => {
    const { length } = packs.filter((other) => other === pack);
    return `${pack}: ${counted(length, 'feature is', 'features are')} not run here`;
  });
  return [...describeGravest(problems, most), ...tallies];
}
