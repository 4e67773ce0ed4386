import { loadGrammar } from '../commands/load-grammar.ts';
import { VANILLA } from '../core/built-in.ts';
import type { Problem } from '../core/problem.ts';
import { type GameVersion, LATEST_VERSION } from '../core/versions.ts';
import type { StackedPack } from '../packs/pack.ts';
import { listenerOf, swapping } from '../reload/listener.ts';
import { eagerExecutor } from '../reload/main-executor.ts';
import type { Work } from '../reload/prepare-context.ts';
import { type Generation, startReload } from '../reload/reload.ts';
import { SharedState } from '../reload/shared-state.ts';
import { inlineRunner, type TaskRunner } from '../reload/tasks.ts';
import { idMatcherOf } from '../resources/id-matcher.ts';
import { openSnapshot } from '../resources/open-snapshot.ts';
import { foldProblems } from './fold-problems.ts';
import type { CompileCommand } from './functions/function.ts';
import type { GameData } from './game-data.ts';
import { IGNORED } from './notes.ts';
import { dataPreparer, worldgenPreparer } from './preparers.ts';
import { DATA_RULES, dataRules, type GameHas } from './rules.ts';
import { dataTasks } from './tasks.ts';
import { environmentOf } from './worldgen/dimensions.ts';

export interface LoadedData<Command> {
  readonly data: GameData<Command>;
  readonly generation: Generation;
  /** Stands for the files of `vanilla`. */
  readonly base: unknown;
  readonly hasGameData: boolean;
}

export interface DataOptions<Command> {
  /** Bottom first. */
  readonly packs: readonly StackedPack[];
  /** Another function than last time compiles everything again. */
  readonly compile: CompileCommand<Command>;
  /** The last load that succeeded. Without it a world is being opened: all is read, worldgen included. */
  readonly previous?: LoadedData<Command>;
  /** The base's; the latest, if not given. */
  readonly version?: GameVersion;
  /** Stands in for the game's data, where `packs` has no base. */
  readonly gameHas?: GameHas;
  /** Runs `dataTasks`. Without it they run on this thread, where a filter's runaway regex cannot be stopped. */
  readonly runner?: TaskRunner;
}

export type DataOutcome<Command> = { readonly problems: readonly Problem[]; readonly work: Work } & (
  | ({ readonly ok: true } & LoadedData<Command>)
  /** The first of the fatal problems. */
  | { readonly ok: false; readonly problem: Problem }
);

/** Touches nothing live: the caller swaps `data` in. Rejects only for the surroundings, such as a pack out of reach. */
export async function loadData<Command>(options: DataOptions<Command>): Promise<DataOutcome<Command>> {
  const { packs, compile, version = LATEST_VERSION, runner = inlineRunner(dataTasks) } = options;
  const [grammar, latest] = await Promise.all([loadGrammar(version), loadGrammar(LATEST_VERSION)]);
  const base = packs.find(({ id }) => id === VANILLA)?.layers[0].files.files;
  const rules = dataRules(grammar, latest, base, options.gameHas);
  const { hasGameData } = rules;
  const isAlike = options.previous?.data.grammar === grammar && options.previous.hasGameData === hasGameData;
  const previous = isAlike ? options.previous : undefined;
  const data = { ...previous?.data } as GameData<Command>;
  const adopt = swapping((part: Partial<GameData<Command>>) => Object.assign(data, part));
  const preparer = dataPreparer(compile);
  const match = idMatcherOf(runner);
  const readsWorldgen = !previous || base !== previous.base;
  const outcome = await startReload({
    snapshot: openSnapshot({ packs, tree: 'data', match, previous: previous?.generation.snapshot }),
    listeners: [listenerOf(preparer, adopt), ...(readsWorldgen ? [listenerOf(worldgenPreparer, adopt)] : [])],
    runner,
    executor: eagerExecutor(),
    shared: new SharedState().set(DATA_RULES, rules),
    previous: previous?.generation,
  }).outcome;
  if (!outcome.ok) throw outcome.error;
  const { work, generation } = outcome;
  if (readsWorldgen) Object.assign(data, { environment: environmentOf(data, data.tags) });
  // No author can mend the dialect of a stripped jar's biomes.
  const problems = foldProblems(outcome.problems.filter(({ code, pack }) => pack !== VANILLA || code !== IGNORED));
  const problem = problems.find(({ severity }) => severity === 'fatal');
  return problem
    ? { ok: false, problem, problems, work }
    : { ok: true, data, generation, base, hasGameData, problems, work };
}
