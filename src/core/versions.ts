/** A pack's two trees of files, each with a format number of its own. */
export type Tree = 'assets' | 'data';

export type Format = readonly [major: number, minor: number];

export interface GameVersion {
  /** '26.3', or a jar's own id: '26.3-snapshot-9'. */
  readonly id: string;
  readonly formats: Readonly<Record<Tree, Format>>;
}

/** The minor of a format that stands for all minors of its major. */
export const ANY_MINOR = 2 ** 31 - 1;

/** The last formats from before minors, `min_format` and `max_format`. */
export const LAST_LEGACY_FORMAT: Readonly<Record<Tree, number>> = { assets: 64, data: 81 };

/** Oldest first: the first release with each pair of formats. Data packs came with 1.13. */
export const GAME_VERSIONS: readonly GameVersion[] = [
  release('1.6.1', [1, 0], [0, 0]),
  release('1.9', [2, 0], [0, 0]),
  release('1.11', [3, 0], [0, 0]),
  release('1.13', [4, 0], [4, 0]),
  release('1.15', [5, 0], [5, 0]),
  release('1.16.2', [6, 0], [6, 0]),
  release('1.17', [7, 0], [7, 0]),
  release('1.18', [8, 0], [8, 0]),
  release('1.18.2', [8, 0], [9, 0]),
  release('1.19', [9, 0], [10, 0]),
  release('1.19.3', [12, 0], [10, 0]),
  release('1.19.4', [13, 0], [12, 0]),
  release('1.20', [15, 0], [15, 0]),
  release('1.20.2', [18, 0], [18, 0]),
  release('1.20.3', [22, 0], [26, 0]),
  release('1.20.5', [32, 0], [41, 0]),
  release('1.21', [34, 0], [48, 0]),
  release('1.21.2', [42, 0], [57, 0]),
  release('1.21.4', [46, 0], [61, 0]),
  release('1.21.5', [55, 0], [71, 0]),
  release('1.21.6', [63, 0], [80, 0]),
  release('1.21.7', [64, 0], [81, 0]),
  release('1.21.9', [69, 0], [88, 0]),
  release('1.21.11', [75, 0], [94, 1]),
  release('26.1', [84, 0], [101, 1]),
  release('26.2', [88, 0], [107, 1]),
  release('26.3', [97, 1], [121, 0]),
];

/** The version that the built-in art stands for. */
export const LATEST_VERSION = GAME_VERSIONS[GAME_VERSIONS.length - 1];

/** A client jar older than this cannot be the base. */
export const OLDEST_BASE_VERSION = findVersion('1.20') as GameVersion;

/** Those that can be the base, oldest first. */
export const RELEASES = GAME_VERSIONS.filter(({ id }) => compareReleases(id, OLDEST_BASE_VERSION.id) >= 0);

function release(id: string, assets: Format, data: Format): GameVersion {
  return { id, formats: { assets, data } };
}

export function compareFormats(a: Format, b: Format): number {
  return a[0] - b[0] || a[1] - b[1];
}

/** Such as 1.21.7 and 1.21.8, which read packs alike. */
export function haveSameFormats({ formats: a }: GameVersion, { formats: b }: GameVersion): boolean {
  return compareFormats(a.assets, b.assets) === 0 && compareFormats(a.data, b.data) === 0;
}

/** '97.1', '97.*' */
export function describeFormat([major, minor]: Format): string {
  return `${major}.${minor === ANY_MINOR ? '*' : minor}`;
}

/** The formats of a release, by its number: '1.20.1'. Undefined outside the table. */
export function findVersion(id: string): GameVersion | undefined {
  if (!/^(1\.(\d|1\d|2[01])|26\.\d+)(\.\d+)?$/.test(id)) return undefined;
  const row = GAME_VERSIONS.findLast((version) => compareReleases(version.id, id) <= 0);
  if (!row || (row === LATEST_VERSION && !`${id}.`.startsWith(`${row.id}.`))) return undefined;
  return { id, formats: row.formats };
}

/** The first release that reads this major format, if one does: snapshots have formats in between. */
export function firstVersionWith(tree: Tree, major: number): GameVersion | undefined {
  return GAME_VERSIONS.find((version) => major > 0 && version.formats[tree][0] === major);
}

export function compareReleases(a: string, b: string): number {
  const [left, right] = [a, b].map((id) => `${id}.0`.split('.').map(Number));
  return left[0] - right[0] || left[1] - right[1] || left[2] - right[2];
}
