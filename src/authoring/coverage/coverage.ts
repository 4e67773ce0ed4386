import { compareText, type Id, pathOf } from '../../core/identifier.ts';
import type { Fault, Problem } from '../../core/problem.ts';
import type { OpenedBase } from '../../packs/base.ts';
import type { StackedPack } from '../../packs/pack.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import type { Loaded } from '../../reload/reload.ts';
import { METADATA_SUFFIX } from '../../resources/layer-index.ts';
import { isMerged } from '../advice/claims.ts';
import type { Comparer, Held, OnProgress } from '../diff/comparer.ts';
import type { Likeness, Size } from '../diff/content.ts';
import { type DeadFile, deadFiles, FOR_MODS } from './dead.ts';
import { assetsIn, assetsOfPack, gameFiles } from './game-files.ts';

export interface CoverageQuery {
  readonly base: Pick<OpenedBase, 'stacked' | 'files' | 'version'>;
  /** Bottom first. The base may be among them. */
  readonly packs: readonly StackedPack[];
  /** The reload of that stack, and its problems. */
  readonly loaded: Loaded;
  readonly problems: readonly Problem[];
  /** An earlier jar. Only what the game has added or changed since then counts. */
  readonly since?: PackFiles;
}

/** One of the game's files, and what the packs have made of it. */
export interface Covered {
  readonly id: Id;
  /** An identical copy is still vanilla. */
  readonly state: 'painted' | 'identical' | 'missing';
  /** The packs' copy that counts, or else the game's. */
  readonly held: Held;
  readonly vanilla: Held;
  /** What the game did to it after the earlier jar. */
  readonly since?: 'new' | 'repainted';
  /** Of a painted image: the pixels that it has for 16 of vanilla's. */
  readonly resolution?: number;
  readonly size?: Size;
  readonly fault?: Fault;
}

export interface Coverage {
  /** By id. */
  readonly files: readonly Covered[];
  /** The one that most painted images have. */
  readonly resolution: number | undefined;
  readonly dead: readonly DeadFile[];
  /** How many files only mods read. */
  readonly forMods: number;
}

/** Tables of colours, and pictures whose size is not that of the pack's other art. */
const OF_FREE_SIZE =
  /:textures\/(colormap|palettes|trims\/color_palettes|effect|gui\/title\/background)\/|:textures\/environment\/clouds\.png$/;

/** What of the game the packs have painted, and what they hold in vain. */
export async function coverageOf(query: CoverageQuery, comparer: Comparer, onProgress?: OnProgress): Promise<Coverage> {
  const { base, loaded, problems, since } = query;
  const game = gameFiles(base);
  const packs = new Map(
    query.packs.flatMap((pack) => (pack.id === base.stacked.id ? [] : [[pack.id, assetsOfPack(pack)]])),
  );
  const ids = [...game.keys()].filter((id) => !id.endsWith(METADATA_SUFFIX) && !/[:/]\./.test(id)).sort(compareText);

  /** Every copy of a merged file counts, and of any other the top one. */
  function copiesOf(id: Id): Held[] {
    const stack = loaded.snapshot.stack(id).toReversed();
    return (stack.length > 1 && isMerged(id) ? stack : stack.slice(0, 1)).flatMap(
      ({ pack }) => packs.get(pack)?.get(id) ?? [],
    );
  }
  const copies = ids.flatMap((id) => copiesOf(id).map((held) => ({ id, held, vanilla: game.get(id) as Held })));
  const likenesses = await comparer.compare(
    copies.map(({ vanilla, held }) => [vanilla, held]),
    onProgress,
  );
  const found = new Map<Id, Covered>();
  for (const [at, copy] of copies.entries()) {
    if (found.get(copy.id)?.state !== 'painted') found.set(copy.id, { ...copy, ...judged(copy.id, likenesses[at]) });
  }
  const all = ids.map((id): Covered => {
    const vanilla = game.get(id) as Held;
    return found.get(id) ?? { id, state: 'missing', held: vanilla, vanilla };
  });
  const [resourceFormat] = base.version.formats.assets;
  const dead = await deadFiles({ loaded, problems, resourceFormat, game, packs });
  return {
    files: since ? await changedSince(all, since, base.files, comparer, onProgress) : all,
    resolution: commonest(all.flatMap(({ resolution }) => resolution ?? [])),
    dead: dead.sort((a, b) => compareText(a.path, b.path)),
    forMods: [...packs.values()].flatMap((files) => [...files.keys()]).filter((id) => FOR_MODS.test(id)).length,
  };
}

function judged(id: Id, { verdict, sizes, fault }: Likeness): Omit<Covered, 'id' | 'held' | 'vanilla'> {
  if (verdict !== 'changed') return { state: 'identical' };
  // By the width, since a strip may have any number of frames.
  const resolution = sizes && !OF_FREE_SIZE.test(id) ? (16 * sizes[1][0]) / sizes[0][0] : undefined;
  return { state: 'painted', resolution, size: sizes?.[1], fault };
}

/** Jar against jar: neither says what the launcher supplied. */
async function changedSince(
  files: readonly Covered[],
  earlier: PackFiles,
  jar: PackFiles,
  comparer: Comparer,
  onProgress?: OnProgress,
): Promise<Covered[]> {
  const [old, now] = [earlier, jar].map((each) => assetsIn(each));
  const kept = files.filter(({ id }) => old.has(id) && now.has(id));
  const likenesses = await comparer.compare(
    kept.map(({ id }) => [old.get(id) as Held, now.get(id) as Held]),
    onProgress,
  );
  const repainted = new Set(kept.filter((_, at) => likenesses[at].verdict === 'changed'));
  return files.flatMap((file): Covered[] => {
    if (repainted.has(file)) return [{ ...file, since: 'repainted' }];
    return now.has(file.id) && !old.has(file.id) ? [{ ...file, since: 'new' }] : [];
  });
}

function commonest(values: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0]?.[0];
}

export function isOfOtherResolution({ resolution }: Covered, usual: Coverage['resolution']): boolean {
  return resolution !== undefined && resolution !== usual;
}

/** 'textures' */
export function kindOfFile(id: Id): string {
  return pathOf(id).replace(/[/.].*/, '');
}

/** 'textures/block' */
export function folderOfFile(id: Id): string {
  return pathOf(id).split('/').slice(0, -1).slice(0, 2).join('/') || kindOfFile(id);
}

export interface Tally {
  readonly total: number;
  readonly painted: number;
  readonly identical: number;
  readonly missing: number;
  /** Of those that are painted, rounded down to a tenth: 100 means all. */
  readonly percent: number;
}

export function tallyOf(files: readonly Covered[]): Tally {
  const counts = { painted: 0, identical: 0, missing: 0 };
  for (const { state } of files) counts[state]++;
  const total = files.length;
  return { total, ...counts, percent: total === 0 ? 100 : Math.floor((1000 * counts.painted) / total) / 10 };
}

export function talliesBy(files: readonly Covered[], nameOf: (id: Id) => string): (Tally & { name: string })[] {
  const groups = new Map<string, Covered[]>();
  for (const file of files) {
    const name = nameOf(file.id);
    if (!groups.get(name)?.push(file)) groups.set(name, [file]);
  }
  return [...groups].map(([name, group]) => ({ name, ...tallyOf(group) })).sort((a, b) => compareText(a.name, b.name));
}
