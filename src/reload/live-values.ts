import { type Listener, listenerOf, type Preparer, type StageContext, type Staged } from './listener.ts';
import type { Steps } from './main-executor.ts';
import type { Named } from './prepare-context.ts';

/** The listeners' committed values, for whatever shows them. Each follows the listeners that it cares for. */
export class LiveValues {
  /** For `startReload`. */
  readonly listeners: readonly Listener[];
  readonly #values = new Map<string, unknown>();
  readonly #stages = new Map<string, Listener['stage'][]>();

  constructor(preparers: readonly Preparer<unknown>[]) {
    this.listeners = preparers.map((preparer) =>
      listenerOf(preparer, (value, context) => this.#stage(preparer, value, context)),
    );
  }

  /** Undefined before the first reload has succeeded. During a commit, those later in the order are still the old. */
  get<Value>({ name }: Named<Value>): Value | undefined {
    return this.#values.get(name) as Value | undefined;
  }

  /** For an apply that may fail or take time. */
  onStage<Value>({ name }: Named<Value>, stage: Listener<Value>['stage']): void {
    this.#stages.set(name, [...(this.#stages.get(name) ?? []), stage as Listener['stage']]);
  }

  /** Called at every commit, in the listener's turn. It must not fail. */
  onCommit<Value>(listener: Named<Value>, commit: (value: Value) => void): void {
    this.onStage(listener, (value) => ({ commit: () => commit(value) }));
  }

  *#stage({ name }: Preparer<unknown>, value: unknown, context: StageContext): Steps<Staged> {
    const staged: Staged[] = [{ commit: () => this.#values.set(name, value) }];
    const discard = (): void => {
      for (const each of staged.toReversed()) each.discard?.();
    };
    try {
      for (const stage of this.#stages.get(name) ?? []) {
        const steps = stage(value, context);
        staged.push('commit' in steps ? steps : yield* steps);
      }
    } catch (error) {
      discard();
      throw error;
    }
    return {
      discard,
      commit() {
        for (const each of staged) each.commit();
      },
    };
  }
}
