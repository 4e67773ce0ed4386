import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { withReadAhead } from './read-ahead.ts';
import { sourceOf } from './testing/zip-of.ts';

const MIB = 2 ** 20;
const bytes = randomBytes(3.5 * MIB);

test('any range reads as it does from the source', async () => {
  const source = withReadAhead(sourceOf(bytes, MIB));
  const place = fc.oneof(fc.nat(bytes.length), fc.constantFrom(0, MIB - 1, MIB, MIB + 1, 3 * MIB, bytes.length));
  await fc.assert(
    fc.asyncProperty(place, place, async (a, b) => {
      const [start, end] = [Math.min(a, b), Math.max(a, b)];
      expect(bytes.subarray(start, end).equals(await source.read(start, end - start))).toBe(true);
    }),
  );
});

test('neighbouring reads share one, and each caller owns its bytes', async () => {
  const source = sourceOf(bytes, MIB);
  const { read } = withReadAhead(source);
  const [first, second] = await Promise.all([read(10, 100), read(50, 5000)]);
  first.fill(0);
  expect(source.reads).toHaveLength(1);
  expect(bytes.subarray(50, 5050).equals(second)).toBe(true);
});

test('a page that failed is read again', async () => {
  const source = sourceOf(bytes, MIB);
  const failures = [new Error('The disk is busy.')];
  const { read } = withReadAhead({
    ...source,
    read: (offset, length) => (failures.length > 0 ? Promise.reject(failures.pop()) : source.read(offset, length)),
  });
  await expect(read(0, 1)).rejects.toThrow('busy');
  expect([...(await read(0, 1))]).toEqual([bytes[0]]);
});

test('pages are given up once the reading stops', async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const source = sourceOf(bytes, MIB);
  const { read } = withReadAhead(source);
  await read(0, 1);
  vi.runAllTimers();
  await read(0, 1);
  expect(source.reads).toHaveLength(2);
});
