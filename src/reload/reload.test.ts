import { describe, expect, test } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { ContentError } from '../core/problem.ts';
import { snapshotOf } from '../resources/testing/snapshot-of.ts';
import { MainExecutor } from './main-executor.ts';
import { startReload } from './reload.ts';
import { stateKey } from './shared-state.ts';
import { inlineRunner } from './tasks.ts';

/** Everything that can run without a gate being opened has run. */
const quiet = () => new Promise((resolve) => setImmediate(resolve));

function gated(name, log, overrides = {}) {
  const gate = deferred();
  const listener = {
    name,
    share: () => log.push(`share ${name}`),
    async prepare(context) {
      log.push(`prepare ${name}`);
      await context.run('wait', gate.promise);
    },
    stage() {
      log.push(`stage ${name}`);
      return { commit: () => log.push(`commit ${name}`), discard: () => log.push(`discard ${name}`) };
    },
    ...overrides,
  };
  return { gate, listener };
}

async function start(...gatedListeners) {
  const executor = new MainExecutor();
  const reload = startReload({
    snapshot: await snapshotOf([{ id: 'a', files: {} }]),
    listeners: gatedListeners.map(({ listener }) => listener),
    runner: inlineRunner({ wait: (gate) => gate }),
    executor,
  });
  await quiet();
  return { reload, executor };
}

async function open(...gatedListeners) {
  for (const { gate } of gatedListeners) gate.resolve();
  await quiet();
}

const fatal = new ContentError({ pack: 'a', path: 'x.json' }, { code: 'test/broken', line: 3, message: 'Broken.' });

describe('the schedule', () => {
  test('every listener shares before any prepares, and all prepares start at once', async () => {
    const log = [];
    await start(gated('a', log), gated('b', log));
    expect(log).toEqual(['share a', 'share b', 'prepare a', 'prepare b']);
  });

  test('one listener that has not reached the barrier holds every apply', async () => {
    const log = [];
    const [a, b] = [gated('a', log), gated('b', log)];
    const { executor } = await start(a, b);
    await open(a);
    expect(executor.busy).toBe(false);
    await open(b);
    expect(executor.busy).toBe(true);
  });

  test('applies wait for the executor, and go in registration order whatever order the prepares ended in', async () => {
    const log = [];
    const [a, b, c] = [gated('a', log), gated('b', log), gated('c', log)];
    const { reload, executor } = await start(a, b, c);
    log.length = 0;
    for (const listener of [c, a, b]) await open(listener);
    expect(log).toEqual([]);
    executor.drain(Infinity);
    expect(log).toEqual(['stage a', 'stage b', 'stage c', 'commit a', 'commit b', 'commit c']);
    const outcome = await reload.outcome;
    expect(outcome.ok).toBe(true);
    expect(outcome.listeners.map(({ name }) => name)).toEqual(['a', 'b', 'c']);
  });

  test('stages spread over frames, and all commits share one', async () => {
    const log = [];
    const a = gated('a', log, {
      *stage() {
        log.push('tile 1');
        yield;
        log.push('tile 2');
        return { commit: () => log.push('commit a') };
      },
    });
    const b = gated('b', log);
    const { executor } = await start(a, b);
    await open(a, b);
    const frames = [];
    while (executor.busy) {
      log.length = 0;
      executor.drain(0);
      frames.push([...log]);
    }
    expect(frames).toEqual([['tile 1'], ['tile 2'], ['stage b'], ['commit a', 'commit b']]);
  });

  test('a failed prepare fails the reload at once, and nothing is ever applied', async () => {
    const log = [];
    const [a, b] = [gated('a', log), gated('b', log)];
    const { reload, executor } = await start(a, b);
    b.gate.reject(fatal);
    expect(await reload.outcome).toMatchObject({ ok: false, error: fatal, problems: [fatal.problem] });
    await open(a);
    expect(executor.busy).toBe(false);
  });

  test('a failed stage discards the earlier ones and commits none', async () => {
    const log = [];
    const broken = {
      stage() {
        throw fatal;
      },
    };
    const listeners = [gated('a', log), gated('b', log, broken), gated('c', log)];
    const { reload, executor } = await start(...listeners);
    await open(...listeners);
    log.length = 0;
    executor.drain(Infinity);
    expect(log).toEqual(['stage a', 'discard a']);
    expect((await reload.outcome).ok).toBe(false);
  });

  test('a prepare can wait for what a later listener publishes', async () => {
    const key = stateKey('pending stitch');
    const stitch = deferred();
    const log = [];
    const models = gated('models', log, { prepare: async ({ shared }) => log.push(await shared.get(key)) });
    const atlases = gated('atlases', log, { share: (shared) => shared.set(key, stitch.promise) });
    await start(models, atlases);
    stitch.resolve('sprites');
    await quiet();
    expect(log.at(-1)).toBe('sprites');
  });
});

test('progress weighs tasks double and arrivals single', async () => {
  const [a, b] = [gated('a', []), gated('b', [])];
  const { reload, executor } = await start(a, b);
  expect(reload.progress()).toBe(2 / 8);
  await open(a);
  expect(reload.progress()).toBe(5 / 8);
  await open(b);
  executor.drain(Infinity);
  expect(reload.progress()).toBe(1);
});
