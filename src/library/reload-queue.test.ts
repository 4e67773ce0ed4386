import { expect, test, vi } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { ContentError, SurroundingsError } from '../core/problem.ts';
import { OverlayPoll } from '../ui/overlay/overlay-poll.ts';
import { ReloadQueue } from './reload-queue.ts';

const BROKEN = new ContentError({ pack: 'file/a.zip', path: 'a.png' }, { code: 'test/broken', message: 'Broken.' });

/** A queue whose reloads end when the test says so. */
function setUp(...rollbacks) {
  const started = [];
  const log = [];
  const overlay = new OverlayPoll(() => {});
  const host = {
    start(request, skipped) {
      const outcome = deferred();
      started.push({ request, skipped: [...skipped.keys()], outcome });
      async function rollBack() {
        log.push('rollback');
        return rollbacks.shift() ?? 'cleared';
      }
      return { progress: () => 0, outcome: outcome.promise, rollBack };
    },
    reported: ({ reason, ok }) => log.push(`${reason} ${ok ? 'ok' : 'failed'}`),
    ended: ({ kind }) => log.push(kind),
  };
  const queue = new ReloadQueue(host, overlay);
  /** Ends the nth reload, once it has started, and lets all that follows from that happen. */
  async function end(nth, error) {
    await vi.waitFor(() => expect(started[nth]).toBeDefined());
    const problems = error?.problem ? [error.problem] : [];
    started[nth].outcome.resolve({ ok: !error, error, problems, listeners: [], work: {} });
    await new Promise(setImmediate);
  }
  return { queue, overlay, started, log, end };
}

test('requests made during a reload become one, in which manual beats watch and cold beats warm', async () => {
  const { queue, started, end } = setUp();
  queue.request({ reason: 'initial' });
  const parked = queue.request({ reason: 'manual', cold: true });
  expect(queue.request({ reason: 'watch' })).toBe(parked);
  expect(started).toHaveLength(1);
  await end(0);
  await end(1);
  expect(started.map(({ request }) => request)).toMatchObject([
    { reason: 'initial' },
    { reason: 'manual', cold: true },
  ]);
  expect(await parked).toMatchObject({ ok: true, reason: 'manual' });
  expect(queue.busy).toBe(false);
});

test('the overlay holds back the outcome, and a manual request until it is gone, but not a save', async () => {
  const { queue, overlay, started, log, end } = setUp();
  queue.request({ reason: 'manual', overlay: 'fade_in' });
  overlay.tick(0);
  await end(0);
  overlay.tick(999);
  await new Promise(setImmediate);
  expect(log).toEqual(['manual ok']);
  overlay.tick(1000);
  queue.request({ reason: 'watch' });
  await end(1);
  queue.request({ reason: 'manual' });
  overlay.tick(2999);
  expect(started).toHaveLength(2);
  overlay.tick(3000);
  expect(started).toHaveLength(3);
});

test('a content failure resolves with the failed report, after the recovery', async () => {
  const { queue, log, end } = setUp();
  const result = queue.request({ reason: 'manual' }).then((report) => log.push(`resolved ${report.ok}`));
  await end(0, BROKEN);
  await end(1);
  await result;
  expect(log).toEqual(['manual failed', 'rollback', 'recovery ok', 'loaded', 'resolved false']);
});

test.each([
  ['watch', ['cleared'], 1, ['watch failed', 'stale']],
  ['manual', ['nothing_to_clear'], 1, ['manual failed', 'rollback', 'crashed']],
  [
    'manual',
    ['cleared', 'nothing_to_clear'],
    2,
    ['manual failed', 'rollback', 'recovery failed', 'rollback', 'recovery_failed'],
  ],
])('a failed %s reload with the selection %s', async (reason, rollbacks, reloads, expected) => {
  const { queue, log, end } = setUp(...rollbacks);
  const result = queue.request({ reason });
  for (let nth = 0; nth < reloads; nth++) await end(nth, BROKEN);
  await result;
  expect(log).toEqual(expected);
});

test('a parked request takes the place of the recovery', async () => {
  const { queue, log, end } = setUp();
  const results = [queue.request({ reason: 'manual' }), queue.request({ reason: 'watch' })];
  await end(0, BROKEN);
  await end(1);
  expect((await Promise.all(results)).map(({ ok }) => ok)).toEqual([false, true]);
  expect(log).toEqual(['manual failed', 'rollback', 'manual ok', 'loaded']);
});

test('the surroundings get one retry, then a pack out of reach is skipped, and nothing is rolled back', async () => {
  const { queue, started, log, end } = setUp();
  const result = queue.request({ reason: 'manual' });
  const unreadable = new SurroundingsError('Gone.', { pack: 'file/a.zip' });
  for (const [nth, error] of [
    unreadable,
    unreadable,
    new SurroundingsError('Died.'),
    new SurroundingsError('Died.'),
  ].entries()) {
    await end(nth, error);
  }
  expect(started.map(({ skipped }) => skipped)).toEqual([[], [], ['file/a.zip'], ['file/a.zip']]);
  expect((await result).problems).toMatchObject([{ severity: 'fatal', code: 'reload/surroundings' }]);
  expect(log).toEqual(['manual failed', 'out_of_reach']);
});

test('only the newest 100 reports are kept', async () => {
  const { queue, end } = setUp();
  for (let nth = 0; nth < 101; nth++) {
    queue.request({ reason: nth === 0 ? 'initial' : 'manual' });
    await end(nth);
  }
  expect(queue.reports.map(({ reason }) => reason)).toEqual(Array(100).fill('manual'));
});
