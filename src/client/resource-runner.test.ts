import { expect, test } from 'vitest';
import { resourceRunner } from './resource-runner.ts';

/** Workers that answer only when they are told to. */
function startRunner() {
  const workers = [];
  const runner = resourceRunner((events) => {
    const worker = { ...events, tasks: [], ended: false };
    workers.push(worker);
    return { post: ({ name }) => worker.tasks.push(name), terminate: () => Object.assign(worker, { ended: true }) };
  }, 2);
  return { runner, workers };
}

test('a death ends every worker, so that the retry has only new ones', async () => {
  const { runner, workers } = startRunner();
  const calls = ['loadSprites', 'parseModels'].map((name) => runner.run(name).catch(({ message }) => message));
  expect(workers.map(({ tasks }) => tasks)).toEqual([['loadSprites'], ['parseModels']]);
  workers[0].death('no memory');
  expect(await Promise.all(calls)).toEqual(Array(2).fill('A worker died: no memory'));
  expect(workers[1].ended).toBe(true);

  const retry = runner.run('parseModels');
  workers[2].reply({ output: 'parsed' });
  expect(await retry).toBe('parsed');
});

test("a task's own failure or timeout spares the other workers", async () => {
  const { runner, workers } = startRunner();
  const parsing = runner.run('parseModels');
  const failing = runner.run('loadSprites');
  workers[1].reply({ failure: { message: 'bad' } });
  await expect(failing).rejects.toThrow('bad');
  await expect(runner.run('matchIds', null, { timeoutMs: 1, transfer: [new ArrayBuffer(1)] })).rejects.toThrow(
    'did not finish',
  );
  workers[0].reply({ output: 'parsed' });
  expect(await parsing).toBe('parsed');
});
