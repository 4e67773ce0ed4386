import { constants } from 'node:buffer';
import { appendFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readTree, scratch, writeTree } from '../testing/scratch.ts';
import { JOURNAL_FILE, WorldJournal } from './world-journal.ts';

const HEADER = '{"format":"restitch-world","version":1}\n';
const put = (journal, records) =>
  journal.update(new Map(Object.entries(records).map(([key, value]) => [key, () => value])));
const reopened = async (folder) => Object.fromEntries(await (await WorldJournal.open(folder)).readAll());

test('records are rewritten in order, removed, and there at the next start', async () => {
  const folder = scratch();
  const journal = await WorldJournal.open(folder);
  await Promise.all([put(journal, { a: 1, b: null, c: 'é\n' }), journal.update(new Map([['a', (a) => a + 1]]))]);
  await put(journal, { c: undefined });
  expect(await reopened(folder)).toEqual({ a: 2, b: null });
});

test('a rewrite that throws leaves all of its save unwritten', async () => {
  const folder = scratch();
  const journal = await WorldJournal.open(folder);
  await put(journal, { a: 1 });
  await expect(
    journal.update(
      new Map([
        ['a', () => 2],
        ['b', () => JSON.parse('')],
      ]),
    ),
  ).rejects.toThrow();
  expect([await reopened(folder), Object.fromEntries(await journal.readAll())]).toEqual([{ a: 1 }, { a: 1 }]);
});

test('a save cut off at any byte counts for nothing, and the next one follows the last whole one', async () => {
  const folder = scratch();
  const journal = await WorldJournal.open(folder);
  await put(journal, { a: 1 });
  const start = statSync(join(folder, JOURNAL_FILE)).size;
  await put(journal, { a: 2, b: 'é' });
  const bytes = readFileSync(join(folder, JOURNAL_FILE));
  for (let end = start; end < bytes.length; end++) {
    writeTree(folder, { [JOURNAL_FILE]: bytes.subarray(0, end) });
    await put(await WorldJournal.open(folder), { c: 3 });
    expect(await reopened(folder)).toEqual({ a: 1, c: 3 });
  }
});

test('the file does not grow with the number of saves', async () => {
  const folder = scratch();
  const journal = await WorldJournal.open(folder);
  for (let count = 0; count < 20; count++) await put(journal, { big: 'x'.repeat(300_000), count });
  expect(statSync(join(folder, JOURNAL_FILE)).size).toBeLessThan(2_000_000);
  expect(await reopened(folder)).toMatchObject({ count: 19 });
});

test('a file that is longer than a string can be opens, and is compacted by the next save', async () => {
  const folder = scratch({ [JOURNAL_FILE]: HEADER });
  const path = join(folder, JOURNAL_FILE);
  const big = 'x'.repeat(3_000_000);
  const line = Buffer.from(`[["big","${big}"]]\n`);
  while (statSync(path).size <= constants.MAX_STRING_LENGTH) appendFileSync(path, line);
  const accents = 'é'.repeat(1_500_000);
  appendFileSync(path, `[["accents","${accents}"]]\n`);
  await put(await WorldJournal.open(folder), { a: 1 });
  expect(statSync(path).size).toBeLessThan(6_001_000);
  expect(await reopened(folder)).toEqual({ big, accents, a: 1 });
}, 120_000);

test('a large file with nothing to drop is only added to', async () => {
  const folder = scratch();
  await put(await WorldJournal.open(folder), { big: 'x'.repeat(3_000_000), a: 1 });
  const before = readFileSync(join(folder, JOURNAL_FILE), 'utf8');
  await put(await WorldJournal.open(folder), { a: 2 });
  expect(readFileSync(join(folder, JOURNAL_FILE), 'utf8').replace(before, '')).toBe('[["a",2]]\n');
});

test.each([
  [HEADER.replace('1', '2'), 'A later release'],
  [`${HEADER}[["a",1]]\n[["a",\n[["a",3]]\n`, 'records.jsonl:3 is damaged'],
  ['', 'records.jsonl:1 is damaged'],
])('%j is refused, and left as it is', async (text, cause) => {
  const folder = scratch({ [JOURNAL_FILE]: text });
  await expect(WorldJournal.open(folder)).rejects.toThrow(cause);
  expect(readTree(folder)).toEqual({ [JOURNAL_FILE]: text });
});
