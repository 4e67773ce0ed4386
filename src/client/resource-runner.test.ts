import { expect, test } from 'vitest';
import { resourceRunner } from './resource-runner.ts';

/** Workers that answer only when they are told to. */
function startRunner(cores = 1) {
  const workers = [];
  const runner = resourceRunner((events) => {
    const worker = { ...events, tasks: [], ended: false };
    workers.push(worker);
    return { post: ({ name }) => worker.tasks.push(name), terminate: () => Object.assign(worker, { ended: true }) };
  }, cores);
  return { runner, workers };
}

test('a death ends the workers of both pools, so that the retry has only new ones', async () => {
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

test("a task's own failure or timeout spares the other pool", async () => {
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

test('a busy model worker takes the place of a general one, unless there is a core for each', () => {
  function generalWorkersBesideParser(cores) {
    const { runner, workers } = startRunner(cores);
    for (const name of ['parseModels', ...Array(20).fill('loadSprites')]) void runner.run(name);
    return workers.length - 1;
  }
  expect([1, 2, 4, 6, 8].map(generalWorkersBesideParser)).toEqual([1, 1, 3, 5, 6]);
});

test('the general pool takes its place back once the models are parsed', async () => {
  const { runner, workers } = startRunner(2);
  const [parsing] = ['parseModels', ...Array(6).fill('loadSprites')].map((name) => runner.run(name));
  workers[0].reply({ output: 'parsed' });
  await parsing;
  expect(workers.map(({ tasks }) => tasks.length)).toEqual([1, 2, 2]);
});
