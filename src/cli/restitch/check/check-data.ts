import { type Id, namespaceOf } from '../../../core/identifier.ts';
import { ContentError, type Problem } from '../../../core/problem.ts';
import { holdsUsableData } from '../../../data/built-in.ts';
import { loadData } from '../../../data/load-data.ts';
import type { TaskRunner } from '../../../reload/tasks.ts';
import { compileCommand } from '../../../server/commands/compile.ts';
import { loadPacks, type NamedStack } from './open-packs.ts';

const mayBeGames = (id: Id): boolean => namespaceOf(id) === 'minecraft';

const compileTrustingly: typeof compileCommand = (text, scope) =>
  compileCommand(text, {
    has: (kind, id) => scope.has(kind, id) || mayBeGames(id),
    notRun: (what) => scope.notRun(what),
    oldDialect: (what) => scope.oldDialect(what),
  });

/** The problems of opening a world with the data packs. Without the game's data, its ids are taken on trust. */
export async function checkData(stack: NamedStack, runner: TaskRunner): Promise<Problem[]> {
  const loaded = await loadPacks(stack, 'data');
  const dropped = loaded.flatMap((pack) => (pack.ok ? [] : pack.problem));
  const packs = loaded.flatMap((pack) => (pack.ok ? pack.stacked : []));
  if (packs.length === 0) return dropped;

  const { base, version } = stack;
  const hasGameData = base.files !== base.artFiles && holdsUsableData(base);
  const vanilla = { id: base.stacked.id, layers: [{ files: hasGameData ? base.files : base.artFiles }] };
  const trust = hasGameData ? { compile: compileCommand } : { compile: compileTrustingly, trustsTag: mayBeGames };
  const { problems } = await loadData({ packs: [vanilla, ...packs], ...trust, version, runner }).catch((error) => {
    if (error instanceof ContentError) return { problems: [error.problem] };
    throw error;
  });
  return [...dropped, ...problems.filter((problem) => hasGameData || !missesGameData(problem))];
}

/** The game has no functions of its own. */
function missesGameData({ code, missing }: Problem): boolean {
  return code === 'data/missing-reference' && !!missing && missing.directory !== 'function' && mayBeGames(missing.id);
}
