import { VANILLA } from '../core/built-in.ts';
import { FaultError, messageOf, type Problem, problemAt, SurroundingsError } from '../core/problem.ts';
import { type GameVersion, LATEST_VERSION } from '../core/versions.ts';
import type { PackInfo } from './load-pack.ts';
import { declaredLanguages } from './metadata/pack-metadata.ts';
import type { PackLayer, StackedPack } from './pack.ts';
import type { PackFiles } from './pack-files.ts';
import type { PackSource } from './pack-source.ts';
import { panoramaUnder } from './panorama.ts';
import { showingThrough } from './showing-through.ts';
import { unpackFile } from './unpack-file.ts';

export interface BaseSources {
  readonly permanent: PackSource;
  readonly art: PackSource;
  /** Takes the art's place. */
  readonly jar?: { readonly name: string; readonly source: PackSource };
  readonly assetIndex?: PackSource;
  /** Whether the art's file at this path serves where the jar has none. */
  fillsIn(path: string): boolean;
}

export interface OpenedBase {
  readonly stacked: StackedPack;
  readonly version: GameVersion;
  /** The art's, or the jar's. */
  readonly files: PackFiles;
  /** Ours, whether or not a jar is in use. */
  readonly artFiles: PackFiles;
  readonly languages: PackInfo['languages'];
}

const GAME_NAMESPACES = ['minecraft', 'realms'];

export function sourcesOf({ permanent, art, jar, assetIndex }: BaseSources): PackSource[] {
  return [permanent, art, jar?.source, assetIndex].filter((source) => source !== undefined);
}

/** `vanilla`: our permanent namespace, then our art or the jar, then the launcher's asset index. */
export async function openBase(sources: BaseSources, rescan: boolean): Promise<OpenedBase> {
  const [permanent, art, base = art] = await Promise.all(
    sourcesOf({ ...sources, assetIndex: undefined }).map((source) => source.open({ rescan })),
  ).catch((cause) => {
    throw new SurroundingsError(`${sources.jar?.name ?? 'The base'} could not be opened: ${messageOf(cause)}`, {
      cause,
    });
  });
  const layers: PackLayer[] = [
    { files: permanent.files, permanent: true },
    ...(base === art
      ? []
      : [{ files: showingThrough(art.files, base.files, sources.assetIndex !== undefined, sources.fillsIn) }]),
    ...(base === art ? [] : await panoramaUnder(base.files)),
    { files: base.files, namespaces: GAME_NAMESPACES },
  ];
  const problems: Problem[] = [];
  let languages: PackInfo['languages'] = new Map();
  try {
    const index = await sources.assetIndex?.open();
    if (index) layers.push({ files: index.files, namespaces: GAME_NAMESPACES });
    if (index?.files.files.has('pack.mcmeta')) {
      languages = declaredLanguages(unpackFile((await index.files.read(['pack.mcmeta']))[0]));
    }
  } catch (error) {
    if (!(error instanceof FaultError)) throw new SurroundingsError(messageOf(error), { cause: error });
    const message = `The launcher's asset index is not used, so there are no sounds or languages. ${error.message}`;
    problems.push(problemAt({ pack: VANILLA, path: '' }, { severity: 'error', code: 'pack/asset-index', message }));
  }
  return {
    stacked: { id: VANILLA, layers, problems },
    version: base.base ?? LATEST_VERSION,
    files: base.files,
    artFiles: art.files,
    languages,
  };
}
