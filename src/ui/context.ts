import { type Context, createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../core/problem.ts';
import type { UiScreen } from './extension.ts';
import type { Translate, UiActions, UiModel, UiState } from './model.ts';
import type { Store } from './store.ts';

/** What the running client offers; a crash at start-up is shown without it. */
export interface Client {
  readonly actions: UiActions;
  readonly screens: readonly UiScreen[];
}

export const ModelContext = createContext<UiModel | undefined>(undefined);
export const ClientContext = createContext<Client | undefined>(undefined);

function useProvided<T>(context: Context<T | undefined>): T {
  const value = useContext(context);
  if (value === undefined) throw new Error('A screen was rendered outside mountUi.');
  return value;
}

export function useUiModel(): UiModel {
  return useProvided(ModelContext);
}

export function useClient(): Client {
  return useProvided(ClientContext);
}

type ValueOf<Name extends keyof UiState> = ReturnType<UiState[Name]['get']>;

/** The component renders again when the value changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
  return store.get();
}

export function useModel<Name extends keyof UiState>(name: Name): ValueOf<Name> {
  return useStore(useUiModel()[name] as Store<unknown>) as ValueOf<Name>;
}

export function useTranslate(): Translate {
  useModel('strings');
  return useUiModel().translate;
}

/** Gives a function that shows an action's failure as a toast, and tells whether it succeeded. */
export function useAttempt(): (work: Promise<unknown>) => Promise<boolean> {
  const model = useUiModel();
  return (work) =>
    work.then(
      () => true,
      (error: unknown) => {
        model.toast({ kind: 'error', title: model.translate('restitch.action_failed'), detail: messageOf(error) });
        return false;
      },
    );
}
