import { afterEach, expect, test } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { FaultError, SurroundingsError } from '../core/problem.ts';
import { TaskTimeoutError } from './tasks.ts';
import { WorkerPool } from './worker-pool.ts';
import { serveTasks } from './worker-protocol.ts';

let pool: WorkerPool;
afterEach(() => pool.close());

/** Workers that speak the real protocol over real channels. */
function startPool(tasks, options) {
  const workers = [];
  pool = new WorkerPool((events) => {
    const { port1, port2 } = new MessageChannel();
    serveTasks(port2, tasks);
    port2.start();
    port1.onmessage = ({ data }) => events.reply(data);
    const worker = {
      die: events.death,
      ended: false,
      post: (request, transfer) => port1.postMessage(request, transfer),
      terminate() {
        worker.ended = true;
        port1.close();
      },
    };
    workers.push(worker);
    return worker;
  }, options);
  return workers;
}

const never = () => new Promise(() => {});

test('workers start on demand, up to the size, and every call gets its own result', async () => {
  const workers = startPool({ double: (value) => value * 2 }, { size: 2 });
  expect(await pool.run('double', 1)).toBe(2);
  expect(workers).toHaveLength(1);
  expect(await Promise.all([1, 2, 3, 4, 5, 6, 7].map((value) => pool.run('double', value)))).toEqual([
    2, 4, 6, 8, 10, 12, 14,
  ]);
  expect(workers).toHaveLength(2);
});

test('a deep pool hands out every call at once, in even shares', () => {
  const posts = [];
  pool = new WorkerPool(
    () => {
      const at = posts.push(0) - 1;
      return { post: () => posts[at]++, terminate() {} };
    },
    { size: 2, depth: Infinity },
  );
  for (let call = 0; call < 7; call++) pool.run('never', call).catch(() => {});
  expect(posts).toEqual([4, 3]);
});

test('buffers move both ways', async () => {
  let kept: Uint8Array;
  const echo = (bytes, tools) => {
    kept = bytes;
    tools.transfer(bytes.buffer);
    return bytes;
  };
  startPool({ echo }, { size: 1 });
  const sent = Uint8Array.of(1, 2, 3);
  expect(await pool.run('echo', sent, { transfer: [sent.buffer] })).toEqual(Uint8Array.of(1, 2, 3));
  expect([sent.length, kept.length]).toEqual([0, 0]);
});

test('a fault keeps its code and line, and an unknown task is named', async () => {
  startPool({ fail: () => Promise.reject(new FaultError('json/syntax', 'A comma.', 4)) }, { size: 1 });
  const error = await pool.run('fail').catch((reason) => reason);
  expect(error).toBeInstanceOf(FaultError);
  expect(error).toMatchObject({ code: 'json/syntax', line: 4, message: 'A comma.' });
  await expect(pool.run('constructor')).rejects.toThrow("No worker task is called 'constructor'");
});

test('a dead worker fails its calls as the surroundings, and is replaced', async () => {
  const started = deferred();
  const workers = startPool({ hang: () => never(started.resolve()), one: () => 1 }, { size: 1 });
  const call = pool.run('hang');
  await started.promise;
  workers[0].die('out of memory');
  await expect(call).rejects.toBeInstanceOf(SurroundingsError);
  expect(await pool.run('one')).toBe(1);
});

test('a task with a time limit is killed alone', async () => {
  const workers = startPool({ never, one: () => 1 }, { size: 1 });
  const calls = await Promise.allSettled([pool.run('one'), pool.run('never', 0, { timeoutMs: 20 }), pool.run('one')]);
  expect(calls.map((call) => call.value)).toEqual([1, undefined, 1]);
  expect(calls[1].reason).toBeInstanceOf(TaskTimeoutError);
  expect(workers[0].ended).toBe(true);
});

test('a hung worker counts as dead', async () => {
  startPool({ never }, { size: 1, hangMs: 20 });
  await expect(pool.run('never')).rejects.toBeInstanceOf(SurroundingsError);
});

test('an unhurried call lets later ones overtake it while it waits', async () => {
  const order = [];
  startPool({ note: (name) => order.push(name) }, { size: 1 });
  const calls = ['running', 'idle 1', 'next', 'idle 2', 'late 1', 'late 2'].map((name) =>
    pool.run('note', name, { unhurried: name.startsWith('idle') }),
  );
  await Promise.all(calls);
  expect(order).toEqual(['running', 'next', 'late 1', 'late 2', 'idle 1', 'idle 2']);
});
