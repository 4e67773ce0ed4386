import { TICK_MS } from '../../world/physics.ts';

/** Time that was lost beyond this is not made up for. */
const MOST_BEHIND_MS = 2000;

/** Calls `tick` 20 times a second by the clock, where an interval would drift. Returns what stops it. */
export function startTicking(tick: () => void): () => void {
  let due = performance.now();
  let timer = setTimeout(run);
  function run(): void {
    const now = performance.now();
    due = Math.max(due, now - MOST_BEHIND_MS) + TICK_MS;
    timer = setTimeout(run, Math.max(0, due - now));
    tick();
  }
  return () => clearTimeout(timer);
}
