/** Asks a worker for its `measureSlowdown()`. Every worker answers it, whatever its tasks. */
export const SLOWDOWN_TASK = ':slowdown';

const STEPS = 25_000_000;
/** What those take on an idle core. It spans several turns of a scheduler, so a busy machine shows. */
const IDLE_MS = 50;

/** How many times longer than on an idle machine work takes on this thread just now. At least 1. */
export function measureSlowdown(): number {
  const start = performance.now();
  let state = 1;
  // A xorshift never reaches 0, but the test keeps the compiler from dropping the loop.
  for (let step = 0; step < STEPS && state !== 0; step++) {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
  }
  return Math.max(1, (performance.now() - start) / IDLE_MS);
}
