import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { describeProblem } from '../../../core/problem.ts';
import { identityOf } from './baseline.ts';
import type { Finding } from './findings.ts';
import { type Place, placeOf } from './places.ts';

const LEVELS = { fatal: 'error', error: 'error', warning: 'warning', info: 'note' };
/** GitHub refuses a run with more. The worst come first. */
const MOST_RESULTS = 25_000;

/** A SARIF 2.1.0 log, with all that GitHub's code scanning requires. `paths` tells where each pack lies, by its id. */
export function sarifLog(
  findings: readonly Finding[],
  paths: ReadonlyMap<string, string>,
  hasBaseline: boolean,
): object {
  const kept = findings.slice(0, MOST_RESULTS);
  const codes = [...new Set(kept.map(({ code }) => code))].sort();
  const seen = new Map<string, number>();
  const results = kept.map((finding) => {
    const { file, isExact } = fileOf(finding, paths);
    const identity = createHash('sha256').update(identityOf(finding)).digest('hex').slice(0, 16);
    seen.set(file + identity, (seen.get(file + identity) ?? 0) + 1);
    const text = isExact ? finding.message : describeProblem(finding);
    const artifactLocation = { uri: file.split('/').map(encodeURIComponent).join('/') };
    return {
      ruleId: finding.code,
      ruleIndex: codes.indexOf(finding.code),
      level: LEVELS[finding.severity],
      message: { text: finding.versions ? `In ${finding.versions.join(', ')}: ${text}` : text },
      locations: [{ physicalLocation: { artifactLocation, region: { startLine: (isExact && finding.line) || 1 } } }],
      partialFingerprints: { 'restitchProblem/v1': `${identity}:${seen.get(file + identity)}` },
      ...(hasBaseline && { baselineState: finding.known ? 'unchanged' : 'new' }),
    };
  });
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'Restitch', rules: codes.map(ruleOf) } }, results }],
  };
}

/** Every result needs a file. What has none of its own, such as a folder's or the base's, goes to a pack.mcmeta. */
function fileOf(finding: Finding, paths: ReadonlyMap<string, string>): Place {
  const own = paths.get(finding.pack);
  const place = own === undefined ? undefined : placeOf(finding, own);
  if (place && existsSync(place.file) && statSync(place.file).isFile()) return place;
  return { ...placeOf({ path: 'pack.mcmeta' }, own ?? ([...paths.values()].at(-1) as string)), isExact: false };
}

function ruleOf(id: string): object {
  const [kind, what] = id.replaceAll('-', ' ').split('/');
  const text = `${kind[0].toUpperCase()}${kind.slice(1)}: ${what}`;
  return {
    id,
    shortDescription: { text },
    fullDescription: { text: `A problem of a pack, with the code ${id}.` },
    help: { text: "Each message gives the cause and the mend. Restitch's docs/problems.md lists every code." },
  };
}
