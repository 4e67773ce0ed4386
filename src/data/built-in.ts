import { VANILLA } from '../core/built-in.ts';
import { LayeredMap } from '../core/layered-map.ts';
import type { TextComponent } from '../core/text/component.ts';
import { type GameVersion, LATEST_VERSION } from '../core/versions.ts';
import { loadPack } from '../packs/load-pack.ts';
import type { StackedPack } from '../packs/pack.ts';
import type { PackFile, PackFiles, RawFile } from '../packs/pack-files.ts';
import { LOOK_REGISTRIES } from './look-registries.ts';
import { type DataPack, VANILLA_FLAG } from './repository.ts';
import { GAME_LANDMARK } from './rules.ts';

export interface BuiltInPack extends DataPack {
  readonly description: TextComponent;
  readonly stacked: StackedPack;
}

const BUNDLED = 'data/minecraft/datapacks/';
/** A jar without either holds no data to speak of. */
const LANDMARKS = ['block', 'blocks'].map((folder) => `data/minecraft/tags/${folder}/climbable.json`);

/** The data under all packs, and the version that reads it. */
interface Base {
  readonly files: PackFiles;
  readonly version: GameVersion;
}

/** Whether a jar's data can take the place of ours. */
export function holdsUsableData({ files }: Base): boolean {
  return LANDMARKS.some((path) => files.files.has(path));
}

/** What of any jar's data decides the colours of the world, and its dialogs. */
const ENVIRONMENT =
  /^data\/minecraft\/(worldgen\/biome\/|dimension_type\/|(tags\/)?(timeline|dialog)\/|tags\/worldgen\/biome\/has_closer_water_fog)/;

/** `lower`, under the files of `upper` that are wanted. */
function under(lower: PackFiles, upper: PackFiles, isWanted: (path: string) => boolean): PackFiles {
  const taken = new Map([...upper.files].filter(([path]) => isWanted(path)));
  if (taken.size === 0) return lower;
  return {
    files: LayeredMap.of(new Map([...lower.files, ...taken])),
    async read(paths) {
      const [fromLower, fromUpper] = await Promise.all(
        [lower, upper].map(async (pack) =>
          (await pack.read(paths.filter((path) => taken.has(path) === (pack === upper)))).values(),
        ),
      );
      return paths.map((path) => (taken.has(path) ? fromUpper : fromLower).next().value as RawFile);
    },
  };
}

/**
 * A jar's data, with ours for the variants and patterns that its version had built in. Of a jar that was stripped of
 * its data, only the biomes, dimension types and timelines are taken.
 */
export function dataOfJar(jar: Base, ours: PackFiles): Base {
  if (!holdsUsableData(jar)) {
    return { files: under(ours, jar.files, (path) => ENVIRONMENT.test(path)), version: jar.version };
  }
  const folderOf = (path: string): string => /^data\/minecraft\/(\w+)\//.exec(path)?.[1] ?? '';
  const present = new Set([...jar.files.files.keys()].map(folderOf));
  const absent = new Set<string>(LOOK_REGISTRIES.filter((name) => name !== 'dialog' && !present.has(name)));
  return { files: under(jar.files, ours, (path) => absent.has(folderOf(path))), version: jar.version };
}

/** A base's data as the lowest pack. */
export function stackedBase(files: PackFiles): StackedPack {
  return { id: VANILLA, layers: [{ files }], hasPluralFolders: files.files.has(LANDMARKS[1]) };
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
      stacked: stackedBase(base),
    },
  ];
  const paths = [...base.files.keys()].filter((path) => path.startsWith(BUNDLED));
  for (const id of new Set(paths.map((path) => path.slice(BUNDLED.length).split('/')[0]))) {
    const loaded = await loadPack({
      id,
      files: filesUnder(base, `${BUNDLED}${id}/`),
      tree: 'data',
      version: base.files.has(GAME_LANDMARK) ? version : LATEST_VERSION,
    });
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
