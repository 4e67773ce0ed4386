import { namespaceOf } from '../../../core/identifier.ts';
import { ContentError, type Problem } from '../../../core/problem.ts';
import { holdsUsableData, stackedBase } from '../../../data/built-in.ts';
import { loadData } from '../../../data/load-data.ts';
import type { GameHas } from '../../../data/rules.ts';
import type { TaskRunner } from '../../../reload/tasks.ts';
import { compileCommand } from '../../../server/commands/compile.ts';
import { loadPacks, type NamedStack } from './open-packs.ts';

/** The problems of opening a world with the data packs. Without the game's data, lists of its names stand in. */
export async function checkData(stack: NamedStack, runner: TaskRunner): Promise<Problem[]> {
  const loaded = await loadPacks(stack, 'data');
  const dropped = loaded.flatMap((pack) => (pack.ok ? [] : pack.problem));
  const packs = loaded.flatMap((pack) => (pack.ok ? pack.stacked : []));
  if (packs.length === 0) return dropped;

  const { base, version } = stack;
  const hasGameData = base.files !== base.artFiles && holdsUsableData(base);
  const gameHas = hasGameData ? undefined : (await import('./game-data-names.ts')).gameDataOf(version);
  const { problems } = await loadData({
    packs: hasGameData ? [stackedBase(base.files), ...packs] : packs,
    compile: compileCommand,
    version,
    gameHas,
    runner,
  }).catch((error) => {
    if (error instanceof ContentError) return { problems: [error.problem] };
    throw error;
  });
  return [...dropped, ...problems.filter((problem) => !gameHas || !missesGameData(problem, gameHas))];
}

function missesGameData({ code, missing }: Problem, gameHas: GameHas): boolean {
  if (code !== 'data/missing-reference' || !missing?.directory) return false;
  return namespaceOf(missing.id) === 'minecraft' && gameHas(missing.directory, missing.id) !== false;
}
