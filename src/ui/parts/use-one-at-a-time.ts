import { useRef, useState } from 'preact/hooks';
import { useAttempt } from '../context.ts';

/**
 * Gives a function that runs an action unless the last one's promise is still pending, and whether it is. A rejection
 * is shown as a toast.
 */
export function useOneAtATime(): readonly [run: (action: () => unknown) => void, busy: boolean] {
  const attempt = useAttempt();
  // State alone would let in a second press that comes before the next render.
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  function mark(isRunning: boolean): void {
    running.current = isRunning;
    setBusy(isRunning);
  }
  function run(action: () => unknown): void {
    if (running.current) return;
    const result = action();
    if (!(result instanceof Promise)) return;
    mark(true);
    void attempt(result).then(() => mark(false));
  }
  return [run, busy];
}
