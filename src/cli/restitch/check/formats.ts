import { statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { describeLocation, describeProblem, type Problem, type Severity } from '../../../core/problem.ts';
import { printable } from '../../terminal.ts';

/** `paths` tells where each named pack lies, by its id. */
type Format = (problems: readonly Problem[], paths: ReadonlyMap<string, string>) => string[];

export const SEVERITIES: readonly Severity[] = ['fatal', 'error', 'warning', 'info'];
const ANNOTATIONS = { fatal: 'error', error: 'error', warning: 'warning', info: 'notice' };

export const FORMATS: Readonly<Record<string, Format>> = {
  text: (problems) => [
    ...problems.flatMap((problem) => [
      inert(`${problem.severity} ${describeLocation(problem)}`),
      inert(`  ${problem.code}: ${problem.message}`),
    ]),
    summary(problems),
  ],
  // JSON.stringify leaves the second range of control characters as it is.
  json: (problems) => [
    JSON.stringify({ problems }, null, 2).replace(/[\x7f-\x9f]/g, (each) => `\\u00${each.charCodeAt(0).toString(16)}`),
  ],
  github: (problems, paths) => [
    ...problems.map((problem) => annotation(problem, paths.get(problem.pack))),
    summary(problems),
  ],
};

/** GitHub's runner obeys "##[" anywhere in a line of a log. */
function inert(line: string): string {
  return printable(line).replaceAll('##[', '##\\x5b');
}

function summary(problems: readonly Problem[]): string {
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = problems.filter((problem) => problem.severity === severity);
    const plural = length > 1 && (severity === 'error' || severity === 'warning') ? 's' : '';
    return length > 0 ? `${length} ${severity}${plural}` : [];
  });
  return `${counts.join(', ') || 'No problems'}.`;
}

function annotation(problem: Problem, packPath: string | undefined): string {
  const inFolder = packPath !== undefined && problem.path !== '' && statSync(packPath).isDirectory();
  const file = packPath && relative('.', inFolder ? join(packPath, problem.path) : packPath).replaceAll(sep, '/');
  const properties = Object.entries({ file, line: inFolder && problem.line, title: problem.code })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${inert(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
  const message = inFolder ? problem.message : describeProblem(problem);
  return `::${ANNOTATIONS[problem.severity]} ${properties.join(',')}::${inert(message).replaceAll('%', '%25')}`;
}
