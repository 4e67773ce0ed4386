import { compareReleases, findVersion, GAME_VERSIONS } from '../../core/versions.ts';
import type { Jar, PackEntry, PackListing } from './listing.ts';

export interface VersionMismatch {
  readonly pack: PackEntry;
  /** '1.20 – 1.21.4' */
  readonly madeFor: string;
  /** The newest kept jar that suits it. */
  readonly jar?: Jar;
}

/** For the highest selected pack that says it is for other versions than the base's. */
export function versionMismatch({ all, selection, base }: PackListing): VersionMismatch | undefined {
  const pack = selection
    .flatMap((id) => all.find((entry) => entry.id === id) ?? [])
    .findLast(({ kind, declared }) => kind !== 'bundled' && declared && !holds(declared, base.format));
  if (!pack?.declared) return undefined;
  const { declared } = pack;
  const releases = GAME_VERSIONS.filter(({ formats }) => holds(declared, formats.assets[0])).map(({ id }) => id);
  const ends = releases.length > 0 ? [releases[0], releases.at(-1)] : declared.map((major) => `format ${major}`);
  const [jar] = base.jars
    .filter(({ id, version = '' }) => id !== base.jarId && holds(declared, findVersion(version)?.formats.assets[0]))
    .sort((a, b) => compareReleases(b.version as string, a.version as string));
  return { pack, madeFor: [...new Set(ends)].join(' – '), jar };
}

function holds([low, high]: readonly [number, number], major: number | undefined): boolean {
  return major !== undefined && major >= low && major <= high;
}

/** Where the official launcher keeps the jars. */
export function jarFolderOn(userAgent: string): string {
  if (userAgent.includes('Windows')) return '%APPDATA%\\.minecraft\\versions';
  return userAgent.includes('Mac OS') ? '~/Library/Application Support/minecraft/versions' : '~/.minecraft/versions';
}
