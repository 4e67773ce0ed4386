import { useState } from 'preact/hooks';
import type { OnProgress } from '../../authoring/diff/comparer.ts';
import { useTranslate } from '../context.ts';
import { useAwaited } from '../parts/use-awaited.ts';

/**
 * `useAwaited` for a comparison, with a line to show while there is no value. The last value stays over a save, but not
 * once the `question` is another.
 */
export function useCounted<Value>(
  load: (onProgress: OnProgress) => Promise<Value>,
  question: string,
  inputs: readonly unknown[],
): { readonly value?: Value; readonly note: string } {
  const t = useTranslate();
  const [percent, setPercent] = useState(0);
  const { value, error } = useAwaited(async () => {
    setPercent(0);
    return { question, answer: await load((done, total) => setPercent(Math.floor((100 * done) / total))) };
  }, [question, ...inputs]);
  return {
    value: value?.question === question ? value.answer : undefined,
    note: error ?? t('restitch.compare.working', percent),
  };
}
