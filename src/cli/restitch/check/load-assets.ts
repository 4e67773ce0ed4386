import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { assetTasks } from '../../../assets/listeners.ts';
import { ASSET_SETTINGS } from '../../../assets/settings.ts';
import { ADVISED_LISTENERS } from '../../../authoring/advice/advice.ts';
import { ContentError, type Problem } from '../../../core/problem.ts';
import { initPngInNode } from '../../../node/init-png.ts';
import { nodeWorkers } from '../../../node/spawn-worker.ts';
import { declaredFormatsOf, type StackedPack } from '../../../packs/pack.ts';
import { LiveValues } from '../../../reload/live-values.ts';
import { eagerExecutor } from '../../../reload/main-executor.ts';
import { type Generation, startReload } from '../../../reload/reload.ts';
import { SharedState } from '../../../reload/shared-state.ts';
import { inlineRunner, type TaskRunner } from '../../../reload/tasks.ts';
import { WorkerPool } from '../../../reload/worker-pool.ts';
import { idMatcherOf } from '../../../resources/id-matcher.ts';
import { openSnapshot } from '../../../resources/open-snapshot.ts';
import type { Snapshot } from '../../../resources/snapshot.ts';
import { loadPacks, type NamedStack } from './open-packs.ts';
import { scopeOfPacks } from './scope.ts';

export interface LoadedAssets {
  readonly packs: readonly StackedPack[];
  /** Undefined if a pack's filter kept it from opening. */
  readonly generation?: Generation;
  /** With every file listed, which the generation's may not be. */
  readonly snapshot?: Snapshot;
  readonly problems: readonly Problem[];
}

interface LoadOptions {
  readonly previous?: Generation;
  /** Only the problems are wanted, so the base is loaded only where the packs touch it, and no texels are kept. */
  readonly verdictOnly?: boolean;
}

/** The page's defaults. */
const SETTINGS = { mipLevels: 4, maxPageSize: 8192, language: 'en_us' };
/** More would spend longer on starting than they save. */
const MOST_WORKERS = 4;

export function workerPool(): WorkerPool {
  const spawn = nodeWorkers(() => new Worker(new URL('./check-worker.ts', import.meta.url)));
  return new WorkerPool(spawn, { size: Math.min(availableParallelism(), MOST_WORKERS) });
}

export async function withWorkers<Result>(work: (runner: TaskRunner) => Promise<Result>): Promise<Result> {
  const pool = workerPool();
  return work(pool).finally(() => pool.close());
}

async function thisThread(): Promise<TaskRunner> {
  await initPngInNode();
  return inlineRunner(assetTasks);
}

/** The page's reload of the resource packs, without its applies. */
export async function loadAssets(
  stack: NamedStack,
  runner: TaskRunner,
  { previous, verdictOnly }: LoadOptions = {},
): Promise<LoadedAssets> {
  const { base, version } = stack;
  const loaded = await loadPacks(stack, 'assets');
  const dropped = loaded.flatMap((pack) => (pack.ok ? [] : pack.problem));
  const kept = loaded.filter((pack) => pack.ok);
  const packs = [base.stacked, ...kept.map(({ stacked }) => stacked)];
  if (kept.length === 0) return { packs, problems: dropped };

  const [resourceFormat] = base.version.formats.assets;
  const declaredLanguages = [...new Set(kept.flatMap(({ info }) => [...info.languages.keys()]))];
  const settings = {
    ...SETTINGS,
    declaredLanguages,
    resourceFormat,
    judgedFormat: version.formats.assets[0],
    declaredFormats: declaredFormatsOf(packs),
    withoutTexels: verdictOnly,
  };
  const opening = openSnapshot({ packs, tree: 'assets', match: idMatcherOf(runner), previous: previous?.snapshot });
  // A failure to open is the reload's to report.
  const snapshot = await opening.catch(() => undefined);
  const scope =
    verdictOnly && snapshot ? await scopeOfPacks({ snapshot, listeners: ADVISED_LISTENERS }, packs) : undefined;
  const outcome = await startReload({
    snapshot: scope?.snapshot ?? opening,
    previous,
    listeners: new LiveValues(scope?.listeners ?? ADVISED_LISTENERS).listeners,
    goesOn: true,
    runner: scope?.isSmall ? await thisThread() : runner,
    executor: eagerExecutor(),
    shared: new SharedState().set(ASSET_SETTINGS, settings),
  }).outcome;
  if (!outcome.ok && !(outcome.error instanceof ContentError)) throw outcome.error;
  const generation = outcome.ok ? outcome.generation : undefined;
  return { packs, generation, snapshot, problems: [...dropped, ...outcome.problems] };
}
