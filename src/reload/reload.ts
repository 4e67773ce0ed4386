import { deferred } from '../core/deferred.ts';
import { ContentError, type Problem, withoutRepeats } from '../core/problem.ts';
import type { Snapshot } from '../resources/snapshot.ts';
import type { Listener, Staged } from './listener.ts';
import type { MainExecutor, Steps } from './main-executor.ts';
import {
  type ListenerCache,
  type Named,
  PrepareContext,
  type ReloadSurroundings,
  type Work,
} from './prepare-context.ts';
import { outdatedReads } from './recorder.ts';
import type { ListenerTiming } from './report.ts';
import { SharedState } from './shared-state.ts';
import type { TaskRunner } from './tasks.ts';

/** What a reload gave. */
export interface Loaded {
  readonly snapshot: Snapshot;
  /** False for a listener that failed, in a reload that went on. */
  has(listener: Named): boolean;
  valueOf<Value>(listener: Named<Value>): Value;
}

/** A committed reload, for the next one to build on. */
export interface Generation extends Loaded {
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
  /** A fatal problem is reported like any other, and the listeners that do not need its own go on. */
  readonly goesOn?: boolean;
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
    const pending = new Map<string, Promise<unknown>>();
    const surroundings: ReloadSurroundings = { snapshot, outdated, listings, shared, pending, work, runner, track };

    const promised = lanes.map(({ listener }) => {
      const absent = listener.needs?.find(({ name }) => !pending.has(name));
      if (absent) throw new Error(`The listener '${listener.name}' needs '${absent.name}', which must come before it.`);
      const value = deferred<unknown>();
      pending.set(listener.name, value.promise);
      listener.share?.(shared);
      return value;
    });
    const values = new Map<string, unknown>();
    const caches = new Map<string, ListenerCache>();
    await Promise.all(
      lanes.map(async (lane, at) => {
        const { listener } = lane;
        const start = performance.now();
        const context = new PrepareContext(surroundings, previous?.caches.get(listener.name), listener.needs);
        lane.context = context;
        caches.set(listener.name, context.cache);
        try {
          const value = await listener.prepare(context);
          values.set(listener.name, value);
          promised[at].resolve(value);
        } catch (error) {
          promised[at].reject(error);
          if (!(options.goesOn && error instanceof ContentError)) throw error;
          context.report(error.problem);
        }
        lane.prepareMs = performance.now() - start;
        counters.arrived++;
      }),
    );
    const loaded = loadedOf(snapshot, values);
    const prepared = lanes.filter(({ listener }) => loaded.has(listener));
    await options.executor.post(applyAll(prepared, loaded, counters));
    return { ...loaded, caches, listings };
  }

  function summary(fatal: readonly Problem[]): Pick<ReloadOutcome, 'listeners' | 'work' | 'problems'> {
    return {
      listeners: lanes.map(({ listener, prepareMs, applyMs }) => ({ name: listener.name, prepareMs, applyMs })),
      work: { ...work },
      problems: withoutRepeats(fatal.concat(packProblems, ...lanes.map((lane) => lane.context?.problems() ?? []))),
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

/** Apart from the reload, whose closures would keep every earlier generation alive. */
function loadedOf(snapshot: Snapshot, values: ReadonlyMap<string, unknown>): Loaded {
  return {
    snapshot,
    has: ({ name }) => values.has(name),
    valueOf: <Value>({ name }: Named<Value>) => values.get(name) as Value,
  };
}

function* applyAll(lanes: readonly Lane[], loaded: Loaded, counters: Counters): Steps<void> {
  const staged: Staged[] = [];
  try {
    for (const lane of lanes) {
      counters.tasksStarted++;
      const { shared, work, report } = lane.context as PrepareContext;
      const context = { shared, work, report: report.bind(lane.context), valueOf: loaded.valueOf };
      const stage = timed(lane, () => lane.listener.stage(loaded.valueOf(lane.listener), context));
      staged.push('commit' in stage ? stage : yield* timedSteps(lane, stage));
      counters.tasksDone++;
      yield;
    }
  } catch (error) {
    for (const apply of staged.reverse()) apply.discard?.();
    throw error;
  }
  // No yield from here on: no frame may see some listeners' new state beside others' old.
  for (const [at, lane] of lanes.entries()) timed(lane, () => staged[at].commit());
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
