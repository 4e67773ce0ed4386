import { ContentError, type Problem } from '../core/problem.ts';
import type { Snapshot } from '../resources/snapshot.ts';
import type { Listener, Staged } from './listener.ts';
import type { MainExecutor, Steps } from './main-executor.ts';
import { type ListenerCache, PrepareContext, type ReloadSurroundings, type Work } from './prepare-context.ts';
import { outdatedReads } from './recorder.ts';
import type { ListenerTiming } from './report.ts';
import { SharedState } from './shared-state.ts';
import type { TaskRunner } from './tasks.ts';

/** A committed reload, for the next one to build on. */
export interface Generation {
  readonly snapshot: Snapshot;
  readonly caches: ReadonlyMap<string, ListenerCache>;
  readonly listings: ReadonlySet<string>;
}

export interface ReloadOptions {
  /** Opening the packs is the reload's initial task. */
  readonly snapshot: Snapshot | Promise<Snapshot>;
  /** In apply order. */
  readonly listeners: readonly Listener[];
  readonly runner: TaskRunner;
  readonly executor: MainExecutor;
  /** Without it the reload is cold. */
  readonly previous?: Generation;
  /** A new one, holding the settings that listeners read. */
  readonly shared?: SharedState;
}

export type ReloadOutcome = {
  readonly listeners: readonly ListenerTiming[];
  readonly work: Work;
  readonly problems: readonly Problem[];
} & ({ readonly ok: true; readonly generation: Generation } | { readonly ok: false; readonly error: unknown });

export interface RunningReload {
  /** From 0 to 1. It can fall, since a task counts from when it is submitted. */
  progress(): number;
  /** Never rejects. After a failure nothing was committed. */
  readonly outcome: Promise<ReloadOutcome>;
}

/** One listener's passage through one reload. */
interface Lane {
  readonly listener: Listener;
  context?: PrepareContext;
  prepareMs: number;
  applyMs: number;
}

interface Counters {
  tasksStarted: number;
  tasksDone: number;
  arrived: number;
}

/** The schedule: the shared-state pass, all prepares at once, the barrier, then stages and commits in order. */
export function startReload(options: ReloadOptions): RunningReload {
  const lanes: Lane[] = options.listeners.map((listener) => ({ listener, prepareMs: 0, applyMs: 0 }));
  const counters: Counters = { tasksStarted: 0, tasksDone: 0, arrived: 0 };
  const work: Work = { filesRead: 0, imagesDecoded: 0, sectionsInvalidated: 0 };
  let packProblems: readonly Problem[] = [];

  function track<Result>(task: Promise<Result>): Promise<Result> {
    counters.tasksStarted++;
    return task.finally(() => counters.tasksDone++);
  }

  async function run(): Promise<Generation> {
    const { previous, runner, shared = new SharedState() } = options;
    const snapshot = await track(Promise.resolve(options.snapshot));
    packProblems = snapshot.problems;
    const listings = new Set(previous?.listings);
    const outdated = previous ? outdatedReads(await snapshot.changedSince(previous.snapshot), listings) : new Map();
    const surroundings: ReloadSurroundings = { snapshot, outdated, listings, shared, work, runner, track };

    for (const { listener } of lanes) listener.share?.(shared);
    const caches = new Map<string, ListenerCache>();
    const prepared = await Promise.all(
      lanes.map(async (lane) => {
        const start = performance.now();
        const context = new PrepareContext(surroundings, previous?.caches.get(lane.listener.name));
        lane.context = context;
        caches.set(lane.listener.name, context.cache);
        const value = await lane.listener.prepare(context);
        lane.prepareMs = performance.now() - start;
        counters.arrived++;
        return { lane, context, value };
      }),
    );
    await options.executor.post(applyAll(prepared, counters));
    return { snapshot, caches, listings };
  }

  function summary(fatal: readonly Problem[]): Pick<ReloadOutcome, 'listeners' | 'work' | 'problems'> {
    return {
      listeners: lanes.map(({ listener, prepareMs, applyMs }) => ({ name: listener.name, prepareMs, applyMs })),
      work: { ...work },
      problems: fatal.concat(packProblems, ...lanes.map((lane) => lane.context?.problems() ?? [])),
    };
  }

  return {
    progress: () => (2 * counters.tasksDone + counters.arrived) / (2 * counters.tasksStarted + lanes.length),
    outcome: run().then(
      (generation) => ({ ok: true, generation, ...summary([]) }),
      (error: unknown) => ({ ok: false, error, ...summary(error instanceof ContentError ? [error.problem] : []) }),
    ),
  };
}

function* applyAll(
  prepared: readonly { lane: Lane; context: PrepareContext; value: unknown }[],
  counters: Counters,
): Steps<void> {
  const staged: Staged[] = [];
  try {
    for (const { lane, context, value } of prepared) {
      counters.tasksStarted++;
      const stage = timed(lane, () => lane.listener.stage(value, context));
      staged.push('commit' in stage ? stage : yield* timedSteps(lane, stage));
      counters.tasksDone++;
      yield;
    }
  } catch (error) {
    for (const apply of staged.reverse()) apply.discard?.();
    throw error;
  }
  // No yield from here on: no frame may see some listeners' new state beside others' old.
  for (const [at, { lane }] of prepared.entries()) timed(lane, () => staged[at].commit());
}

function* timedSteps<Result>(lane: Lane, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const step = timed(lane, () => steps.next());
    if (step.done) return step.value;
    yield;
  }
}

function timed<Result>(lane: Lane, step: () => Result): Result {
  const start = performance.now();
  try {
    return step();
  } finally {
    lane.applyMs += performance.now() - start;
  }
}
