import {
  type Coverage,
  type Covered,
  folderOfFile,
  isOfOtherResolution,
  kindOfFile,
  type Tally,
  talliesBy,
  tallyOf,
} from '../../../authoring/coverage/coverage.ts';
import { DEAD_REASONS } from '../../../authoring/coverage/dead.ts';
import type { Fault } from '../../../core/problem.ts';

type Row = Tally & { readonly name: string };

/** What `--format json` prints. Files are paths inside a pack. */
export interface CoverageReport {
  readonly version: string;
  readonly since?: string;
  /** Of what `totals`, `folders` and the lists of the game's files speak. */
  readonly kind: string;
  readonly totals: Tally;
  readonly kinds: readonly Row[];
  readonly folders: readonly Row[];
  readonly missing: readonly string[];
  readonly identical: readonly string[];
  /** Those that the packs paint, and the game has repainted since the earlier jar. */
  readonly toReview: readonly string[];
  readonly resolution?: number;
  readonly otherResolution: readonly { path: string; resolution?: number; width?: number; height?: number }[];
  readonly unreadable: readonly (Fault & { path: string })[];
  readonly dead: readonly string[];
  readonly whyDead: Readonly<Record<string, { reason: keyof typeof DEAD_REASONS; movedTo?: string }>>;
  readonly forMods: number;
}

export const EVERY_KIND = 'all';

export function reportOf(
  coverage: Coverage,
  about: Pick<CoverageReport, 'version' | 'since' | 'kind'>,
): CoverageReport {
  const { resolution, dead, forMods } = coverage;
  const files = coverage.files.filter(({ id }) => about.kind === EVERY_KIND || kindOfFile(id) === about.kind);
  const pathOf = ({ held }: Covered): string => held.file.path;
  return {
    ...about,
    totals: tallyOf(files),
    kinds: talliesBy(coverage.files, kindOfFile),
    folders: talliesBy(files, folderOfFile),
    missing: files.filter(({ state }) => state === 'missing').map(pathOf),
    identical: files.filter(({ state }) => state === 'identical').map(pathOf),
    toReview: files.filter(({ state, since }) => state === 'painted' && since === 'repainted').map(pathOf),
    resolution,
    otherResolution: files
      .filter((file) => isOfOtherResolution(file, resolution))
      .map((file) => ({
        path: pathOf(file),
        resolution: file.resolution,
        width: file.size?.[0],
        height: file.size?.[1],
      })),
    unreadable: coverage.files.flatMap((file) => (file.fault ? { path: pathOf(file), ...file.fault } : [])),
    dead: [...new Set(dead.map(({ path }) => path))],
    whyDead: Object.fromEntries(dead.map(({ path, reason, movedTo }) => [path, { reason, movedTo }])),
    forMods,
  };
}

/** The sums come last, where a terminal leaves them in view. */
export function linesOf(report: CoverageReport): string[] {
  const { version, since, kind, totals, resolution, whyDead, forMods } = report;
  const lists: [heading: string, lines: readonly string[]][] = [
    ['Missing', report.missing],
    ["Identical to vanilla's", report.identical],
    [`Painted, but the game's own changed after ${since}`, report.toReview],
    [
      `Not ${times(resolution)}, as most of the pack is`,
      report.otherResolution.map((file) => `${file.path} (${file.width}×${file.height}, ${times(file.resolution)})`),
    ],
    ['Unreadable', report.unreadable.map(({ path, message }) => `${path} (${message})`)],
    [
      `Dead in ${version}`,
      Object.entries(whyDead).map(
        ([path, { reason, movedTo }]) => `${path} (${DEAD_REASONS[reason]}${movedTo ? `: ${movedTo}` : ''})`,
      ),
    ],
  ];
  const filled = lists.filter(([, lines]) => lines.length > 0);
  const what = `${kind === EVERY_KIND ? 'files' : kind} ${since ? `that are new or repainted from ${since} to` : 'of'} ${version}`;
  return [
    ...filled.flatMap(([heading, lines]) => [`${heading}:`, ...lines.map((line) => `  ${line}`), '']),
    ...table([
      ['Kind', report.kinds],
      ['Folder', report.folders],
    ]),
    `Painted: ${count(totals.painted)} of the ${count(totals.total)} ${what} (${totals.percent}%).`,
    ...filled.map(([heading, { length }]) => `${heading}: ${count(length)}.`),
    ...(forMods > 0 ? [`Read only by mods: ${count(forMods)}.`] : []),
  ];
}

const count = (value: number): string => value.toLocaleString('en');
const times = (resolution = 16): string => `${Number(resolution.toFixed(1))}x`;

function table(parts: readonly (readonly [heading: string, rows: readonly Row[]])[]): string[] {
  const width = Math.max(
    ...parts.flatMap(([heading, rows]) => [heading, ...rows.map(({ name }) => name)]).map(({ length }) => length),
  );
  const line = (name: string, cells: string[]): string =>
    name.padEnd(width) + cells.map((cell) => cell.padStart(11)).join('');
  return parts.flatMap(([heading, rows]) => [
    line(heading, ['Painted', 'Identical', 'Missing', 'Total', 'Done']),
    ...rows.map(({ name, painted, identical, missing, total, percent }) =>
      line(name, [...[painted, identical, missing, total].map(count), `${percent.toFixed(1)}%`]),
    ),
    '',
  ]);
}
