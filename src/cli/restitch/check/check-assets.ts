import { isFromBase } from '../../../assets/base-pack.ts';
import { withSuggestions } from '../../../authoring/advice/suggest.ts';
import type { Problem } from '../../../core/problem.ts';
import type { TaskRunner } from '../../../reload/tasks.ts';
import type { ResourceLookup } from '../../../resources/snapshot.ts';
import { mayBeArts } from './art-as.ts';
import type { GameNames } from './game-names.ts';
import { loadAssets } from './load-assets.ts';
import type { NamedStack } from './open-packs.ts';

export interface AssetVerdict {
  readonly problems: readonly Problem[];
  /** Some ids could be checked only with a jar. */
  readonly tookOnTrust: boolean;
}

/** `names` stand in for the jar, if there is none. */
export async function checkAssets(
  stack: NamedStack,
  names: GameNames | undefined,
  withUnused: boolean,
  runner: TaskRunner,
): Promise<AssetVerdict> {
  const { generation, snapshot, problems } = await loadAssets(stack, runner, { verdictOnly: !withUnused });
  if (!generation || !snapshot) return { problems, tookOnTrust: false };
  const verdictOn = ({ missing, severity }: Problem): boolean | undefined =>
    names && missing && severity !== 'fatal' ? names.hasMissing(missing) : false;
  const doubts = await Promise.all(problems.map((problem) => !!names && mayBeArts(problem, stack)));
  const ofPacks = problems.filter((_, at) => !doubts[at]);
  const certain = ofPacks.filter((problem) => verdictOn(problem) === false);
  const found = await withSuggestions(certain, names ? withTextures(snapshot, names) : snapshot);
  const unused = withUnused
    ? await (await import('./find-unused.ts')).findUnused(stack, generation, problems, names)
    : [];
  return {
    problems: [...found, ...unused],
    tookOnTrust: problems.some(
      (problem, at) => !isFromBase(problem) && (doubts[at] || verdictOn(problem) === undefined),
    ),
  };
}

function withTextures(snapshot: ResourceLookup, { textures }: GameNames): Pick<ResourceLookup, 'list'> {
  return {
    list: (directory, extension) => [
      ...new Set([
        ...snapshot.list(directory, extension),
        ...[...textures].filter((id) => id.startsWith(`minecraft:${directory}/`)),
      ]),
    ],
  };
}
