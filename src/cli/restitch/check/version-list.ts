import {
  compareReleases,
  findVersion,
  GAME_VERSIONS,
  type GameVersion,
  haveSameFormats,
  LATEST_VERSION,
  OLDEST_BASE_VERSION,
} from '../../../core/versions.ts';

export function releaseNamed(id: string): GameVersion {
  const version = findVersion(id);
  if (version) return version;
  throw new Error(`There is no version "${id}". Name a release, such as 1.21.4 or ${LATEST_VERSION.id}.`);
}

/** '1.20.1..1.21.4', with a dash too, and with either end left open. */
const RANGE = /^([\d.]*\d)?\s*(?:\.\.|-|–)\s*(\d[\d.]*)?$/;

export function isOneVersion(text: string): boolean {
  return text !== 'declared' && !text.includes(',') && !RANGE.test(text);
}

/** The releases that `--version` names, oldest first. A range has one for each pair of formats in it. */
export function parseVersions(texts: readonly string[], declared: readonly GameVersion[]): GameVersion[] {
  const versions = texts.flatMap((text) => text.split(',')).flatMap((text) => versionsOf(text.trim(), declared));
  return [...new Map(versions.map((version) => [version.id, version])).values()].sort((a, b) =>
    compareReleases(a.id, b.id),
  );
}

function versionsOf(text: string, declared: readonly GameVersion[]): readonly GameVersion[] {
  if (text === 'declared') return declared.length > 0 ? declared : [LATEST_VERSION];
  const range = text.match(RANGE);
  if (!range) return [releaseNamed(text)];
  const [first, last] = [range[1] ?? OLDEST_BASE_VERSION.id, range[2] ?? LATEST_VERSION.id].map(releaseNamed);
  if (compareReleases(first.id, last.id) > 0) throw new Error(`The range "${text}" must give the older version first.`);
  const between = GAME_VERSIONS.filter(
    ({ id }) => compareReleases(id, first.id) > 0 && compareReleases(id, last.id) < 0,
  );
  return [first, ...between.filter((version) => !haveSameFormats(version, last)), last];
}
