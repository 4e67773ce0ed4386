import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { SurroundingsError } from '../core/problem.ts';
import { SLOWDOWN_TASK } from './slowdown.ts';
import { TaskTimeoutError } from './tasks.ts';
import { WorkerPool } from './worker-pool.ts';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.restoreAllMocks().useRealTimers());

/** The result of a task of `idleMs`, on a machine where the nth worker is `slowdowns[n]` times slower than when idle. */
async function outcomeOf(idleMs, options, { slowdowns, startMs = 0 }) {
  let spawned = 0;
  // The pool's own thread reads this clock before and after its workload of 50 ms.
  let readings = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => readings++ * 50 * slowdowns[0]);
  const spawn = ({ reply }) => {
    const slowdown = slowdowns[spawned++] ?? slowdowns.at(-1);
    const readyAt = Date.now() + startMs;
    function post({ name }) {
      const [output, ms] = name === SLOWDOWN_TASK ? [slowdown, 50] : ['done', idleMs];
      setTimeout(() => reply({ output }), Math.max(0, readyAt - Date.now()) + ms * slowdown);
    }
    return { post, terminate() {} };
  };
  const outcome = new WorkerPool(spawn, { size: 1 }).run('work', null, options).catch((error) => error);
  await vi.runAllTimersAsync();
  return outcome;
}

test.each([
  ['is busy', { slowdowns: [10] }],
  ['gets busier during the retry', { slowdowns: [4, 1, 20] }],
  ['is slow to start a worker', { slowdowns: [1], startMs: 9000 }],
])('a harmless filter finishes on a machine that %s', async (_, machine) => {
  expect(await outcomeOf(1000, { timeoutMs: 2000 }, machine)).toBe('done');
});

test.each([[[1]], [[10]], [[1, 2, 4, 8, 16, 32]]])('a runaway is still stopped, at slowdowns %j', async (slowdowns) => {
  expect(await outcomeOf(3_600_000, { timeoutMs: 2000 }, { slowdowns })).toBeInstanceOf(TaskTimeoutError);
});

test('a slow worker is waited for, and a hung one is not', async () => {
  expect(await outcomeOf(30_000, {}, { slowdowns: [5] })).toBe('done');
  expect(await outcomeOf(3_600_000, {}, { slowdowns: [2] })).toBeInstanceOf(SurroundingsError);
});
