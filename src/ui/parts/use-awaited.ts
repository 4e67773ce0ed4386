import { useLayoutEffect, useState } from 'preact/hooks';
import { messageOf } from '../../core/problem.ts';

/** The last result stays until the next one is there, so that a panel does not blink at every save. */
export function useAwaited<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): { readonly value?: Value; readonly error?: string } {
  const [result, setResult] = useState<{ value?: Value; error?: string }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setResult({ value }),
      (error: unknown) => wanted && setResult({ error: messageOf(error) }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  return result;
}
