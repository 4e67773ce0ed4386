import { crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { writeZip, zipMember } from './write-zip.ts';

const bytesOf = (text) => new TextEncoder().encode(text);
const FILES = {
  'pack.mcmeta': bytesOf('{}'),
  'assets/é/a.json': bytesOf('[1]'.repeat(500)),
  'assets/b.png': bytesOf('x'.repeat(500)),
  empty: bytesOf(''),
};

test('another reader gets the same files back', async () => {
  expect(unzipSync(await writeZip(Object.entries(FILES)))).toEqual(FILES);
});

test('the order of the files does not change a byte', async () => {
  expect(await writeZip(Object.entries(FILES).reverse())).toEqual(await writeZip(Object.entries(FILES)));
});

test('sums are true, and only what gains by it is deflated', () => {
  const members = Object.entries(FILES).map(([path, bytes]) => zipMember(path, bytes));
  expect(members.map(({ crc }) => crc)).toEqual(Object.values(FILES).map((bytes) => crc32(bytes)));
  expect(members.map(({ deflated }) => deflated)).toEqual([false, true, false, false]);
});

test('more than 65,535 files are counted in zip64 records', { timeout: 60_000 }, async () => {
  const zip = await writeZip(Array.from({ length: 65_540 }, (_, at) => [`${at}.png`, FILES.empty]));
  expect(Object.keys(unzipSync(zip))).toHaveLength(65_540);
});
