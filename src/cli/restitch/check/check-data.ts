import { type Id, namespaceOf } from '../../../core/identifier.ts';
import { ContentError, type Problem } from '../../../core/problem.ts';
import { holdsUsableData, stackedBase } from '../../../data/built-in.ts';
import { loadData } from '../../../data/load-data.ts';
import type { TaskRunner } from '../../../reload/tasks.ts';
import { compileCommand } from '../../../server/commands/compile.ts';
import { loadPacks, type NamedStack } from './open-packs.ts';

const mayBeGames = (id: Id): boolean => namespaceOf(id) === 'minecraft';

/** The problems of opening a world with the data packs. Without the game's data, ids that only it could hold are left unchecked. */
export async function checkData(stack: NamedStack, runner: TaskRunner): Promise<Problem[]> {
  const loaded = await loadPacks(stack, 'data');
  const dropped = loaded.flatMap((pack) => (pack.ok ? [] : pack.problem));
  const packs = loaded.flatMap((pack) => (pack.ok ? pack.stacked : []));
  if (packs.length === 0) return dropped;

  const { base, version } = stack;
  const hasGameData = base.files !== base.artFiles && holdsUsableData(base);
  const vanilla = stackedBase(hasGameData ? base.files : base.artFiles);
  const { problems } = await loadData({ packs: [vanilla, ...packs], compile: compileCommand, version, runner }).catch(
    (error) => {
      if (error instanceof ContentError) return { problems: [error.problem] };
      throw error;
    },
  );
  return [...dropped, ...problems.filter((problem) => hasGameData || !missesGameData(problem))];
}

/** The game has no functions of its own. */
function missesGameData({ code, missing }: Problem): boolean {
  return code === 'data/missing-reference' && !!missing && missing.directory !== 'function' && mayBeGames(missing.id);
}
