import { VANILLA } from '../core/built-in.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { TextComponent } from '../core/text/component.ts';
import { compareFormats, findVersion, type GameVersion } from '../core/versions.ts';
import { loadPack } from '../packs/load-pack.ts';
import type { StackedPack } from '../packs/pack.ts';
import type { PackFile, PackFiles, RawFile } from '../packs/pack-files.ts';
import { type DataPack, VANILLA_FLAG } from './repository.ts';

export interface BuiltInPack extends DataPack {
  readonly description: TextComponent;
  readonly stacked: StackedPack;
}

const BUNDLED = 'data/minecraft/datapacks/';
/** Older jars' data names blocks and items that have since been renamed. */
const OLDEST_DATA = (findVersion('26.1') as GameVersion).formats.data;
/** A jar without it holds no data to speak of. */
const LANDMARK = 'data/minecraft/tags/block/climbable.json';

/** Whether a jar's data can take the place of ours. */
export function holdsUsableData({ files, version }: { files: PackFiles; version: GameVersion }): boolean {
  return files.files.has(LANDMARK) && compareFormats(version.formats.data, OLDEST_DATA) >= 0;
}

/** What of any jar's data decides the colours of the world, and its dialogs. */
const ENVIRONMENT =
  /^data\/minecraft\/(worldgen\/biome\/|dimension_type\/|(tags\/)?(timeline|dialog)\/|tags\/worldgen\/biome\/has_closer_water_fog)/;

/** Our data, under the biomes, dimension types and timelines of a jar whose other data cannot be used. */
export function withEnvironmentOf(jar: PackFiles, ours: PackFiles): PackFiles {
  const taken = new Map([...jar.files].filter(([path]) => ENVIRONMENT.test(path)));
  if (taken.size === 0) return ours;
  return {
    files: LayeredMap.of(new Map([...ours.files, ...taken])),
    async read(paths) {
      const [fromOurs, fromJar] = await Promise.all(
        [ours, jar].map(async (pack) =>
          (await pack.read(paths.filter((path) => taken.has(path) === (pack === jar)))).values(),
        ),
      );
      return paths.map((path) => (taken.has(path) ? fromJar : fromOurs).next().value as RawFile);
    },
  };
}

/** The `vanilla` data pack and the feature packs inside it, from the built-in pack's files or from a jar's. */
export async function builtInPacks(base: PackFiles, version: GameVersion): Promise<BuiltInPack[]> {
  const packs: BuiltInPack[] = [
    {
      id: VANILLA,
      description: 'The default data',
      compatibility: 'compatible',
      position: 'bottom',
      features: [VANILLA_FLAG],
      stacked: { id: VANILLA, layers: [{ files: base }] },
    },
  ];
  const paths = [...base.files.keys()].filter((path) => path.startsWith(BUNDLED));
  for (const id of new Set(paths.map((path) => path.slice(BUNDLED.length).split('/')[0]))) {
    const loaded = await loadPack({ id, files: filesUnder(base, `${BUNDLED}${id}/`), tree: 'data', version });
    if (loaded.ok) packs.push({ ...loaded.info, isFeature: true, stacked: loaded.stacked });
  }
  return packs;
}

function filesUnder(pack: PackFiles, folder: string): PackFiles {
  const files = new Map<string, PackFile>();
  for (const { path, size, key } of pack.files.values()) {
    if (path.startsWith(folder)) files.set(path.slice(folder.length), { path: path.slice(folder.length), size, key });
  }
  return { files: LayeredMap.of(files), read: (paths) => pack.read(paths.map((path) => folder + path)) };
}
