import { describeLocation } from '../../../core/problem.ts';
import { type Finding, fails } from './findings.ts';

/** A column for each version, and a row for each fault that is more than a note. `findings` come worst first. */
export function versionTable(findings: readonly Finding[], versions: readonly string[]): string[] {
  const rows = new Map<string, string[]>();
  for (const finding of findings.filter(({ severity }) => severity !== 'info')) {
    const label = `${finding.code}  ${describeLocation(finding)}`;
    const cells = rows.get(label) ?? versions.map(() => '');
    rows.set(
      label,
      cells.map((cell, at) => cell || (finding.versions?.includes(versions[at]) ? finding.severity : '')),
    );
  }
  const failing = new Set(findings.filter(fails).flatMap((finding) => finding.versions ?? []));
  const lines = [
    [...versions, 'Problem'],
    ...[...rows].map(([label, cells]) => [...cells.map((cell) => cell || '-'), label]),
    [...versions.map((version) => (failing.has(version) ? 'FAILS' : 'passes')), ''],
  ];
  const widths = versions.map((_, at) => lines.reduce((most, cells) => Math.max(most, cells[at].length), 0));
  return lines.map((cells) =>
    cells
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}
