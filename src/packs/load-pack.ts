import { type Fault, FaultError, type Problem, problemAt } from '../core/problem.ts';
import { rulesFor } from '../core/version-rules.ts';
import { describeFormat, firstVersionWith, type GameVersion, type Tree } from '../core/versions.ts';
import { type Compatibility, compatibilityOf, type FormatRange, type MajorRange } from './metadata/formats.ts';
import { declaredFormats, type PackMetadata, parsePackMetadata } from './metadata/pack-metadata.ts';
import type { StackedPack } from './pack.ts';
import type { PackFiles } from './pack-files.ts';
import { iconProblems } from './pack-icon.ts';
import { missingMetadata } from './pack-root.ts';
import { readJsonBytes } from './unpack-file.ts';
import { judgedBy } from './zip/java-checks.ts';

export interface PackToLoad {
  readonly id: string;
  readonly files: PackFiles;
  readonly tree: Tree;
  readonly version: GameVersion;
  /** Found when it was opened. */
  readonly problems?: readonly Problem[];
}

export interface PackInfo extends Pick<PackMetadata, 'description' | 'formats' | 'features' | 'languages'> {
  readonly id: string;
  readonly compatibility: Compatibility;
}

export type LoadedPack =
  | { readonly ok: true; readonly info: PackInfo; readonly stacked: StackedPack }
  /** The game drops it from the available packs. */
  | { readonly ok: false; readonly problem: Problem; readonly declared?: MajorRange };

const METADATA = 'pack.mcmeta';

/** Reads a pack's metadata as one version of the game would. The errors of its source pass through. */
export async function loadPack({ id, files, tree, version, problems = [] }: PackToLoad): Promise<LoadedPack> {
  const locate = (fault: Fault): Problem => problemAt({ pack: id, path: METADATA }, fault);
  let metadata: PackMetadata;
  let declared: MajorRange | undefined;
  try {
    if (!files.files.has(METADATA)) {
      const lookalike = [...files.files.keys()].find((path) => path.toLowerCase() === METADATA);
      return { ok: false, problem: locate(missingMetadata(lookalike).toFault()) };
    }
    const bytes = await readJsonBytes(files, METADATA);
    declared = declaredFormats(bytes);
    metadata = parsePackMetadata(bytes, tree, version);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    const message = `${error.message} The game leaves such a pack out of its list.`;
    return { ok: false, problem: locate({ ...error.toFault(), message }), declared };
  }

  const { description, formats, features, languages, filter, line } = metadata;
  const game = version.formats[tree];
  const compatibility = compatibilityOf(formats, game);
  const faults = [...metadata.faults];
  if (formats && compatibility !== 'compatible') {
    const message =
      `The pack was made for ${describeRange(formats, tree)}, ${compatibility === 'too_old' ? 'older' : 'newer'} ` +
      `than ${version.id} (format ${describeFormat(game)}). It loads, as in the game, but parts of it may not work.`;
    faults.push({ severity: 'warning', code: 'pack/incompatible', line, message });
  }
  const overlays = metadata.overlays
    .filter((overlay) => compatibilityOf(overlay.formats, game) === 'compatible')
    .map((overlay) => overlay.directory);
  const icon = await iconProblems(id, files, rulesFor(version.formats.assets[0]).pngOnly);
  return {
    ok: true,
    info: { id, description, compatibility, formats, features, languages },
    stacked: {
      id,
      layers: [{ files }],
      overlays,
      filter,
      declared,
      hasPluralFolders: tree === 'data' && !rulesFor(version.formats.assets[0]).singularFolders,
      problems: [...problems.map((problem) => judgedBy(version, problem)), ...faults.map(locate), ...icon],
    },
  };
}

/** '1.20.2 (format 18.0) to format 70.*' */
function describeRange({ min, max }: FormatRange, tree: Tree): string {
  const [from, to] = [min, max].map((format) => {
    const release = firstVersionWith(tree, format[0]);
    return release ? `${release.id} (format ${describeFormat(format)})` : `format ${describeFormat(format)}`;
  });
  return min[0] === max[0] ? from : `${from} to ${to}`;
}
