import { expect, test } from 'vitest';
import { ContentError } from '../core/problem.ts';
import { snapshotOf } from '../resources/testing/snapshot-of.ts';
import { LiveValues } from './live-values.ts';
import { eagerExecutor } from './main-executor.ts';
import { startReload } from './reload.ts';

const BROKEN = new ContentError({ pack: 'a', path: 'a.txt' }, { code: 'test/broken', message: 'Broken.' });
const one = { name: 'one', prepare: async () => 1 };
const next = (need) => ({ name: 'next', needs: [need], prepare: async (context) => (await context.valueOf(need)) + 1 });
const reload = (live, options) =>
  startReload({ snapshot: snapshotOf([]), listeners: live.listeners, executor: eagerExecutor(), ...options }).outcome;

test('a listener awaits what it needs, and its value is read by listener', async () => {
  const two = next(one);
  const live = new LiveValues([one, two]);
  const seen = [];
  live.onCommit(one, (value) => seen.push([value, live.get(two)]));
  const { generation } = await reload(live);
  expect([seen, live.get(two), generation.valueOf(two)]).toEqual([[[1, undefined]], 2, 2]);
});

test.each([
  ['comes later', [next(one), one], 'must come before'],
  ['is not declared', [one, { ...next(one), needs: [] }], 'not among'],
])('a need that %s is named', async (_, listeners, message) => {
  expect((await reload(new LiveValues(listeners))).error.message).toContain(message);
});

test('a stage that fails frees those before it, and nothing is committed', async () => {
  const live = new LiveValues([one]);
  const log = [];
  live.onStage(one, () => ({ commit: () => log.push('commit'), discard: () => log.push('discard') }));
  live.onStage(one, () => {
    throw BROKEN;
  });
  expect([(await reload(live)).ok, log, live.get(one)]).toEqual([false, ['discard'], undefined]);
});

test('a reload that goes on loses only the listener that failed and those that need it', async () => {
  const broken = { name: 'broken', prepare: () => Promise.reject(BROKEN) };
  const listeners = [broken, next(broken), one];
  const { generation, problems } = await reload(new LiveValues(listeners), { goesOn: true });
  expect([listeners.map(generation.has), problems[0]]).toEqual([[false, false, true], BROKEN.problem]);
});
