import { ContentError, FaultError, messageOf, type Problem, SurroundingsError } from '../core/problem.ts';
import { type GameVersion, LATEST_VERSION, type Tree } from '../core/versions.ts';
import { loadPack } from '../packs/load-pack.ts';
import type { StackedPack } from '../packs/pack.ts';
import type { PackSource } from '../packs/pack-source.ts';
import { idMatcherOf } from '../resources/id-matcher.ts';
import { openSnapshot } from '../resources/open-snapshot.ts';
import type { Snapshot } from '../resources/snapshot.ts';
import { resourceTasks } from '../resources/tasks.ts';
import { initHash } from '../zpak/hash.ts';
import type { Listener } from './listener.ts';
import { eagerExecutor, type MainExecutor } from './main-executor.ts';
import { type Generation, type ReloadOutcome, startReload } from './reload.ts';
import { inlineRunner, type TaskRunner } from './tasks.ts';

export interface ReloaderOptions {
  /** Bottom first. */
  readonly packs: readonly { readonly id: string; readonly source: PackSource }[];
  /** In apply order. */
  readonly listeners: readonly Listener[];
  /** 'assets' by default. */
  readonly tree?: Tree;
  /** Decides verdicts and overlays. The latest by default. */
  readonly version?: GameVersion;
  /** Must know `resourceTasks` besides the listeners' own. By default those run on this thread. */
  readonly runner?: TaskRunner;
  /** By default applies run at once. Give one that you drain, to keep them between frames. */
  readonly executor?: MainExecutor;
}

export interface Reloader {
  /** Builds on the last good reload, after any that is running. A failure changes nothing, and is the first problem. Never rejects. */
  reload(options?: { readonly cold?: boolean }): Promise<ReloadOutcome>;
  /** Reloads now and after every save, and when a pack disappears or comes back, until the returned function is called. */
  watch(onReload: (outcome: ReloadOutcome) => void): () => void;
}

/** How often a pack that cannot be opened is looked for. Its watcher may have gone with its folder. */
const RETURN_MS = 1000;

class UnopenedError extends SurroundingsError {
  readonly source: PackSource;

  constructor(pack: string, source: PackSource, cause: unknown) {
    super(`The pack is gone or out of reach: ${messageOf(cause)}`, { pack, cause });
    this.source = source;
  }
}

/** The whole pipeline over a fixed stack of packs, for a program with no pack screen of its own. */
export function createReloader(options: ReloaderOptions): Reloader {
  const { packs, listeners, tree = 'assets', version = LATEST_VERSION } = options;
  const { runner = inlineRunner(resourceTasks), executor = eagerExecutor() } = options;
  let generation: Generation | undefined;
  let running: Promise<unknown> = initHash();

  async function stack({ id, source }: ReloaderOptions['packs'][number], rescan: boolean): Promise<StackedPack> {
    const opened = await source.open({ rescan }).catch((error) => {
      throw error instanceof FaultError
        ? new ContentError({ pack: id, path: '' }, error.toFault())
        : new UnopenedError(id, source, error);
    });
    if (opened.base) return { id, layers: [{ files: opened.files }] };
    const pack = await loadPack({ ...opened, id, tree, version });
    if (!pack.ok) throw new ContentError(pack.problem, pack.problem);
    return pack.stacked;
  }

  async function open(rescan: boolean): Promise<Snapshot> {
    const stacked = await Promise.all(packs.map((pack) => stack(pack, rescan)));
    const match = idMatcherOf(runner);
    return openSnapshot({ packs: stacked, tree, match, previous: generation?.snapshot });
  }

  function reload(rescan: boolean, cold = false): Promise<ReloadOutcome> {
    const next = running.then(async () => {
      if (cold) generation = undefined;
      if (cold) for (const { source } of packs) source.forget();
      const outcome = await startReload({ snapshot: open(rescan), listeners, runner, executor, previous: generation })
        .outcome;
      if (outcome.ok) generation = outcome.generation;
      return withCause(outcome);
    });
    running = next;
    return next;
  }

  return {
    reload: ({ cold } = {}) => reload(true, cold),
    watch(onReload) {
      let stopped = false;
      let timer: ReturnType<typeof setTimeout> | undefined;
      function awaitReturn(source: PackSource): void {
        clearTimeout(timer);
        if (stopped) return;
        const failed = (error: unknown): void => (error instanceof FaultError ? changed() : awaitReturn(source));
        timer = setTimeout(() => source.open().then(changed, failed), RETURN_MS);
      }
      function changed(): void {
        clearTimeout(timer);
        if (stopped) return;
        void reload(false).then((outcome) => {
          if (!outcome.ok && outcome.error instanceof UnopenedError) awaitReturn(outcome.error.source);
          onReload(outcome);
        });
      }
      for (const { source } of packs) source.listen?.(changed);
      changed();
      return () => {
        stopped = true;
        clearTimeout(timer);
        for (const { source } of packs) source.listen?.(undefined);
      };
    },
  };
}

/** A program that prints only the problems must still learn of every failure. */
function withCause(outcome: ReloadOutcome): ReloadOutcome {
  if (outcome.ok || outcome.error instanceof ContentError) return outcome;
  const surroundings = outcome.error instanceof SurroundingsError ? outcome.error : undefined;
  const cause: Problem = {
    severity: 'fatal',
    code: surroundings ? 'reload/surroundings' : 'reload/internal',
    pack: surroundings?.pack ?? '',
    path: '',
    message: messageOf(outcome.error),
  };
  return { ...outcome, problems: [cause, ...outcome.problems] };
}
