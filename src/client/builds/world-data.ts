import type { BaseData } from '../../browser/base-data.ts';
import type { Environment } from '../../core/environment.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { describeProblem, messageOf, type Problem } from '../../core/problem.ts';
import { stackedBase } from '../../data/built-in.ts';
import { loadData } from '../../data/load-data.ts';
import { LOOK_REGISTRIES, type LookRegistries } from '../../data/look-registries.ts';
import type { Build } from '../../formats/builds/build.ts';
import { zipFiles } from '../../packs/archive-files.ts';
import { loadPack } from '../../packs/load-pack.ts';
import type { StackedPack } from '../../packs/pack.ts';
import type { PackFiles } from '../../packs/pack-files.ts';
import { initHash } from '../../zpak/hash.ts';
import { blobSource } from '../../zpak/range-source.ts';

/** What a world's own data packs make of its looks, over the base's data. */
export interface WorldData {
  /** The names of those that have a say in it. */
  readonly packs: readonly string[];
  readonly faults: readonly string[];
  readonly environment?: Environment;
  readonly registries?: LookRegistries;
}

const FOLDERS = ['worldgen/biome', 'dimension_type', '(tags/)?timeline', ...LOOK_REGISTRIES];
/** Nothing of a world runs here, so its functions, loot and the like are not read. */
const DECIDES_LOOKS = new RegExp(`(^|/)data/[^/]+/(${FOLDERS.filter((name) => name !== 'dialog').join('|')})/`);

function only(pack: PackFiles, isKept: (path: string) => boolean): PackFiles {
  const kept = [...pack.files].filter(([path]) => path === 'pack.mcmeta' || isKept(path));
  return { files: LayeredMap.of(new Map(kept)), read: (paths) => pack.read(paths) };
}

/** Undefined if none of its data packs has a say. A file that the base's version cannot read is named, and left out. */
export async function worldData(
  build: Pick<Build, 'info' | 'readPack'>,
  baseData: () => Promise<BaseData>,
): Promise<WorldData | undefined> {
  await initHash();
  const [packs, faults] = [new Map<string, PackFiles>(), [] as string[]];
  for (const pack of build.info.packs.filter(({ tree }) => tree === 'data')) {
    try {
      const { files } = await zipFiles(blobSource(new Blob([await build.readPack(pack)])), pack.name);
      if ([...files.files.keys()].some((path) => DECIDES_LOOKS.test(path))) packs.set(pack.name, files);
    } catch (error) {
      faults.push(`${pack.path}: ${messageOf(error)}`);
    }
  }
  if (packs.size === 0) return faults.length > 0 ? { packs: [], faults } : undefined;

  const { files: base, version } = await baseData();
  async function load(leftOut: readonly Problem[]): Promise<WorldData> {
    const [stacked, dropped] = [[stackedBase(base)] as StackedPack[], [] as Problem[]];
    for (const [id, all] of packs) {
      const isFaulty = (path: string): boolean => leftOut.some((each) => each.pack === id && each.path === path);
      const files = only(all, (path) => DECIDES_LOOKS.test(path) && !isFaulty(path));
      const loaded = await loadPack({ id, files, tree: 'data', version });
      if (loaded.ok) stacked.push(loaded.stacked);
      else dropped.push(loaded.problem);
    }
    const outcome = await loadData({ packs: stacked, compile: () => null, version });
    const grave = outcome.problems.filter(({ pack, severity }) => packs.has(pack) && /fatal|error/.test(severity));
    if (!outcome.ok && leftOut.length === 0 && grave.length > 0) return load(grave);
    const told = [...dropped, ...leftOut, ...(outcome.ok ? grave : [outcome.problem])].map(describeProblem);
    const data = outcome.ok && { environment: outcome.data.environment, registries: outcome.data.looks };
    return { packs: [...packs.keys()], faults: [...faults, ...told], ...data };
  }
  return load([]);
}
