import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../core/problem.ts';
import type { IconSource } from './hud/icon-source.ts';
import type { Translate, UiActions, UiModel, UiState } from './model.ts';
import type { Store } from './store.ts';

export interface Ui {
  readonly model: UiModel;
  readonly actions: UiActions;
  readonly icons: IconSource;
}

export const UiContext = createContext<Ui | undefined>(undefined);

export function useUi(): Ui {
  const ui = useContext(UiContext);
  if (ui === undefined) throw new Error('A screen was rendered outside mountUi.');
  return ui;
}

type ValueOf<Name extends keyof UiState> = ReturnType<UiState[Name]['get']>;

/** One of the model's values; the component renders again when it changes. */
export function useModel<Name extends keyof UiState>(name: Name): ValueOf<Name> {
  const store = useUi().model[name] as Store<unknown>;
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
  return store.get() as ValueOf<Name>;
}

export function useTranslate(): Translate {
  useModel('strings');
  return useUi().model.translate;
}

/** Gives a function that shows an action's failure as a toast, and tells whether it succeeded. */
export function useAttempt(): (work: Promise<unknown>) => Promise<boolean> {
  const { model } = useUi();
  return (work) =>
    work.then(
      () => true,
      (error: unknown) => {
        model.toast({ kind: 'error', title: model.translate('restitch.action_failed'), detail: messageOf(error) });
        return false;
      },
    );
}
