import type { Steps } from './main-executor.ts';
import type { Named, PrepareContext } from './prepare-context.ts';
import type { SharedState } from './shared-state.ts';
import type { TaskTable } from './tasks.ts';

/** The half of a listener that turns resources into plain data. It never touches live state, and needs no browser. */
export interface Preparer<Value, Tasks extends TaskTable = TaskTable> {
  readonly name: string;
  /** The listeners that its prepare waits for, by `context.valueOf` or by state that they share. They come earlier. */
  readonly needs?: readonly Named[];
  /** Runs for every listener before any prepare starts. */
  share?(shared: SharedState): void;
  /** Should give the very same value when nothing that it depends on has changed. Throw a `ContentError` to fail. */
  prepare(context: PrepareContext<Tasks>): Promise<Value>;
}

/** An apply that is ready, but that nothing shows yet. */
export interface Staged {
  /** Swaps it in. Must not fail: all listeners commit between the same two frames. */
  commit(): void;
  /** Frees it, when a later listener fails to stage. */
  discard?(): void;
}

export interface Listener<Value = unknown, Tasks extends TaskTable = TaskTable> extends Preparer<Value, Tasks> {
  /** May fail, and may spread over frames by being a generator. It frees what it made if it throws. */
  stage(value: Value, context: StageContext): Staged | Steps<Staged>;
}

export interface StageContext extends Pick<PrepareContext, 'shared' | 'work' | 'report'> {
  /** What any listener prepared in this reload. */
  valueOf<Value>(listener: Named<Value>): Value;
}

/** Joins the two halves. The result is typed loosely, so that unlike listeners fit in one list. */
export function listenerOf<Value, Tasks extends TaskTable>(
  preparer: Preparer<Value, Tasks>,
  stage: Listener<Value>['stage'],
): Listener {
  return { ...preparer, stage } as unknown as Listener;
}

/** For an apply that only swaps a reference. */
export function swapping<Value>(commit: (value: Value) => void): (value: Value) => Staged {
  return (value) => ({ commit: () => commit(value) });
}
