import { beforeAll, expect, test } from 'vitest';
import { initHash } from '../zpak/hash.ts';
import { keepingPrepared, withPrepared } from './prepared.ts';
import { inlineRunner } from './tasks.ts';

beforeAll(initHash);

function setUp() {
  const records = new Map();
  const store = {
    get: async (key) => structuredClone(records.get(key)),
    put: (key, record) => records.set(key, structuredClone(record)),
  };
  const calls = [];
  const sum = (jobs) =>
    calls.push(jobs) && jobs.map(({ files, params }) => ({ sums: Int32Array.of(files[0].bytes.at(-1) + params) }));
  const run = ({ last = 1, params = 0, size = 200_000, build = 'a', name = 'sum' } = {}) => {
    const runner = withPrepared(inlineRunner(keepingPrepared({ sum, other: sum }, store, build)), ['sum']);
    return runner.run(name, [{ files: [{ bytes: new Uint8Array(size).fill(last, -1), hash: 1n }], params }]);
  };
  return { records, store, calls, run };
}

test('a result is made once for the same bytes, parameters and build', async () => {
  const { calls, run } = setUp();
  expect([await run(), await run()]).toEqual(Array(2).fill([{ sums: Int32Array.of(1) }]));
  expect(calls).toHaveLength(1);
  expect(await run({ last: 2 })).toEqual([{ sums: Int32Array.of(2) }]);
  expect(await run({ params: 2 })).toEqual([{ sums: Int32Array.of(3) }]);
  await run({ build: 'b' });
  expect(calls).toHaveLength(4);
});

test('small batches and other tasks are not kept', async () => {
  const { records, run } = setUp();
  await run({ size: 1000 });
  await run({ name: 'other' });
  expect(records.size).toBe(0);
});

test.each([
  ['a changed texel', (record) => record.output[0].sums.fill(9)],
  ['another type', (record) => record.output.fill({ sums: Uint32Array.of(1) })],
  ['no output', (record) => record.output.pop()],
  ['a circle', (record) => record.output.push(record)],
])('a record with %s is ignored, and mended', async (_, damage) => {
  const { records, calls, run } = setUp();
  const cold = await run();
  for (const record of records.values()) damage(record);
  expect([await run(), await run()]).toEqual([cold, cold]);
  expect(calls).toHaveLength(2);
});

test("another key's record is ignored, and so is a store that fails", async () => {
  const { records, store, run } = setUp();
  await run({ last: 1 });
  await run({ last: 2 });
  const [first, second] = records.keys();
  records.set(second, records.get(first));
  expect(await run({ last: 2 })).toEqual([{ sums: Int32Array.of(2) }]);
  store.get = () => Promise.reject(new Error('closed'));
  expect(await run()).toEqual([{ sums: Int32Array.of(1) }]);
});
