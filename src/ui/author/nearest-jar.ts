import { findVersion } from '../../core/versions.ts';
import type { Jar, PackEntry } from '../packs/listing.ts';

/** A snapshot's is the release that it leads to. */
export const releaseOf = ({ version }: Jar): string => /^[\d.]+/.exec(version ?? '')?.[0] ?? '0';

/** Of some jars, oldest first, the one nearest to the formats that a pack declares. Among equals the base, or else the latest. */
export function nearestJar(jars: readonly Jar[], declared: PackEntry['declared'], baseId: string | undefined): Jar {
  function distance(jar: Jar): number {
    const format = findVersion(releaseOf(jar))?.formats.assets[0];
    return declared && format !== undefined ? Math.max(declared[0] - format, format - declared[1], 0) : 0;
  }
  const isBase = ({ id }: Jar): number => Number(id === baseId);
  return jars.toReversed().sort((a, b) => distance(a) - distance(b) || isBase(b) - isBase(a))[0];
}
