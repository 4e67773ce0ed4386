import { compareFormats, type GameVersion, LATEST_VERSION, RELEASES, type Tree } from '../core/versions.ts';
import { loadPack } from './load-pack.ts';
import { declaredFormats } from './metadata/pack-metadata.ts';
import type { PackFiles } from './pack-files.ts';
import { readJsonBytes } from './unpack-file.ts';

export interface PackOfKind {
  readonly files: PackFiles;
  readonly trees: Readonly<Record<Tree, boolean>>;
}

const kindsOf = ({ trees }: PackOfKind): Tree[] =>
  trees.data ? (trees.assets ? ['assets', 'data'] : ['data']) : ['assets'];

/**
 * The releases that a pack says it is for, oldest first: of those that can be the base, the nearest if it names none.
 * Empty if it does not say.
 */
export async function declaredVersions(pack: PackOfKind): Promise<GameVersion[]> {
  // What is wrong with the file is for `loadPack` to report.
  const declared = await readJsonBytes(pack.files, 'pack.mcmeta').then(declaredFormats, () => undefined);
  if (!declared) return [];
  const [low, high] = declared;
  const trees = kindsOf(pack);
  const within = trees.map((tree) =>
    RELEASES.filter(({ formats }) => formats[tree][0] >= low && formats[tree][0] <= high),
  );
  // A snapshot's format leads up to the next release.
  const next = RELEASES.find(({ formats }) => compareFormats(formats[trees[0]], [high, 0]) >= 0);
  return within.find((versions) => versions.length > 0) ?? [next ?? LATEST_VERSION];
}

/** The releases that all of a stack's packs declare, or else those of the highest that declares any. */
export async function sharedVersions(packs: readonly PackOfKind[]): Promise<GameVersion[]> {
  const lists = (await Promise.all(packs.map(declaredVersions))).filter((versions) => versions.length > 0);
  const shared = lists.at(-1)?.filter((version) => lists.every((list) => list.includes(version)));
  return shared?.length ? shared : (lists.at(-1) ?? []);
}

/** The newest of those that takes the packs as compatible: a range in an older syntax ends where that syntax does. */
export async function ownVersion(packs: readonly PackOfKind[]): Promise<GameVersion> {
  const versions = (await sharedVersions(packs)).toReversed();
  for (const version of versions) {
    const loaded = await Promise.all(
      packs.map((pack) => loadPack({ id: '', files: pack.files, tree: kindsOf(pack)[0], version })),
    );
    if (loaded.every((pack) => pack.ok && pack.info.compatibility === 'compatible')) return version;
  }
  return versions[0] ?? LATEST_VERSION;
}
