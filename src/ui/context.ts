import { createContext } from 'preact';
import { useContext, useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../core/problem.ts';
import type { Store } from '../core/store.ts';
import type { TranslationLookup } from '../core/text/translation.ts';
import type { Notifier, Translate } from './notifier.ts';

export const NotifierContext = createContext<Notifier | undefined>(undefined);

export function useNotifier(): Notifier {
  const notifier = useContext(NotifierContext);
  if (notifier === undefined) throw new Error('A screen was rendered outside mountUi.');
  return notifier;
}

/** The component renders again when the value changes. */
export function useStore<Value>(store: Store<Value>): Value {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
  return store.get();
}

export function useStrings(): TranslationLookup {
  return useStore(useNotifier().strings);
}

export function useTranslate(): Translate {
  useStrings();
  return useNotifier().translate;
}

/** Gives a function that shows an action's failure as a toast, and tells whether it succeeded. */
export function useAttempt(): (work: Promise<unknown>) => Promise<boolean> {
  const { toastError } = useNotifier();
  return (work) =>
    work.then(
      () => true,
      (error: unknown) => {
        toastError('restitch.action_failed', messageOf(error));
        return false;
      },
    );
}
