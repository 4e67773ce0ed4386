import { describeLocation, describeProblem } from '../../../core/problem.ts';
import { inert, jsonOf } from '../../report.ts';
import { type Finding, SEVERITIES } from './findings.ts';
import { placeOf } from './places.ts';
import { sarifLog } from './sarif.ts';
import { versionTable } from './version-table.ts';

export interface Report {
  /** Worst first. */
  readonly findings: readonly Finding[];
  /** Where each named pack lies, by its id. */
  readonly paths: ReadonlyMap<string, string>;
  /** Set if several were asked for. */
  readonly versions: readonly string[] | undefined;
  readonly hasBaseline: boolean;
}

const ANNOTATIONS = { fatal: 'error', error: 'error', warning: 'warning', info: 'notice' };

export const FORMATS: Readonly<Record<string, (report: Report) => string[]>> = {
  text: (report) => [
    ...newIn(report).flatMap((finding) => [
      inert(`${finding.severity} ${describeLocation(finding)}${inVersions(finding, report)}`),
      inert(`  ${finding.code}: ${finding.message}`),
    ]),
    ...ending(report),
  ],
  json: ({ findings }) => [jsonOf({ problems: findings })],
  github: (report) => [...newIn(report).map((finding) => annotation(finding, report)), ...ending(report)],
  sarif: ({ findings, paths, hasBaseline }) => [jsonOf(sarifLog(findings, paths, hasBaseline))],
};

const newIn = ({ findings }: Report): Finding[] => findings.filter(({ known }) => !known);

function inVersions({ versions }: Finding, report: Report): string {
  return versions && versions.length !== report.versions?.length ? ` (in ${versions.join(', ')})` : '';
}

function ending(report: Report): string[] {
  const fresh = newIn(report);
  const counts = SEVERITIES.flatMap((severity) => {
    const { length } = fresh.filter((finding) => finding.severity === severity);
    const plural = length > 1 && (severity === 'error' || severity === 'warning') ? 's' : '';
    return length > 0 ? `${length} ${severity}${plural}` : [];
  });
  const known = report.hasBaseline ? `, besides ${report.findings.length - fresh.length} in the baseline` : '';
  const { versions = [] } = report;
  const table = versions.length > 1 ? ['', ...versionTable(fresh, versions).map(inert), ''] : [];
  return [...table, `${counts.join(', ') || 'No problems'}${known}.`];
}

function annotation(finding: Finding, report: Report): string {
  const packPath = report.paths.get(finding.pack);
  const { file, isExact } = packPath === undefined ? { file: '', isExact: false } : placeOf(finding, packPath);
  const properties = Object.entries({ file, line: isExact && finding.line, title: finding.code })
    .filter(([, value]) => value)
    .map(([name, value]) => `${name}=${inert(String(value)).replace(/[%:,]/g, encodeURIComponent)}`);
  const message = (isExact ? finding.message : describeProblem(finding)) + inVersions(finding, report);
  return `::${ANNOTATIONS[finding.severity]} ${properties.join(',')}::${inert(message).replaceAll('%', '%25')}`;
}
