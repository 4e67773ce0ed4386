import { randomBytes } from 'node:crypto';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readRanges } from '../zpak/coalesce.ts';
import { withReadAhead } from './read-ahead.ts';
import { sourceOf } from './testing/zip-of.ts';

const MIB = 2 ** 20;
const bytes = randomBytes(3.5 * MIB);

function pagedReader(source) {
  const paged = withReadAhead(source);
  return async (offset, length) => (await readRanges(paged, [{ offset, length }]))[0];
}

test('any ranges read as they do from the source', async () => {
  const source = withReadAhead(sourceOf(bytes, MIB));
  const place = fc.oneof(fc.nat(bytes.length), fc.constantFrom(0, MIB - 1, MIB, MIB + 1, 3 * MIB, bytes.length));
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(place, place), { maxLength: 3 }), async (pairs) => {
      const ranges = pairs.map(([a, b]) => ({ offset: Math.min(a, b), length: Math.abs(a - b) }));
      const read = await readRanges(source, ranges);
      for (const [at, { offset, length }] of ranges.entries()) {
        expect(bytes.subarray(offset, offset + length).equals(read[at])).toBe(true);
      }
    }),
  );
});

test('scattered ranges come in one buffer that holds nothing else', async () => {
  const ranges = [3 * MIB, 5, MIB - 4].map((offset) => ({ offset, length: 10 }));
  const read = await readRanges(withReadAhead(sourceOf(bytes, MIB)), ranges);
  expect([...new Set(read.map(({ buffer }) => buffer))].map(({ byteLength }) => byteLength)).toEqual([30]);
});

test('ranges that lie on each other are not copied once each', async () => {
  const ranges = Array(100).fill({ offset: 5, length: MIB });
  const read = await readRanges(withReadAhead(sourceOf(bytes, MIB)), ranges);
  expect([...new Set(read.map(({ buffer }) => buffer))].map(({ byteLength }) => byteLength)).toEqual([MIB]);
});

test('neighbouring reads share one, and each caller owns its bytes', async () => {
  const source = sourceOf(bytes, MIB);
  const read = pagedReader(source);
  const [first, second] = await Promise.all([read(10, 100), read(50, 5000)]);
  first.fill(0);
  expect(source.reads).toHaveLength(1);
  expect(bytes.subarray(50, 5050).equals(second)).toBe(true);
});

test('a page that failed is read again', async () => {
  const source = sourceOf(bytes, MIB);
  const failures = [new Error('The disk is busy.')];
  const read = pagedReader({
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
  const read = pagedReader(source);
  await read(0, 1);
  vi.runAllTimers();
  await read(0, 1);
  expect(source.reads).toHaveLength(2);
});
