import { crc32 } from 'node:zlib';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bytesSource } from '../../zpak/range-source.ts';
import { memorySink } from '../../zpak/sink.ts';
import { noise } from '../../zpak/testing/archives.ts';
import { readZipEntries } from './directory.ts';
import { joinZip, writeZip, zipMember } from './write-zip.ts';
import { directoryHeader, endRecords } from './zip-records.ts';

async function zipped(files) {
  const sink = memorySink();
  await writeZip(
    files.map(([path, content]) => ({ path, content: typeof content === 'function' ? content : () => content })),
    sink,
  );
  return sink.bytes();
}

const bytesOf = (text) => new TextEncoder().encode(text);
const FILES = {
  'pack.mcmeta': bytesOf('{}'),
  'assets/é/a.json': bytesOf('[1]'.repeat(500)),
  'assets/b.png': bytesOf('x'.repeat(500)),
  empty: bytesOf(''),
};

test('another reader gets the same files back', async () => {
  expect(unzipSync(await zipped(Object.entries(FILES)))).toEqual(FILES);
});

test('the order of the files does not change a byte', async () => {
  expect(await zipped(Object.entries(FILES).reverse())).toEqual(await zipped(Object.entries(FILES)));
});

test('sums are true, and only what gains by it is deflated', () => {
  const members = Object.entries(FILES).map(([path, bytes]) => zipMember(path, bytes));
  expect(members.map(({ crc }) => crc)).toEqual(Object.values(FILES).map((bytes) => crc32(bytes)));
  expect(members.map(({ deflated }) => deflated)).toEqual([false, true, false, false]);
});

test('more than 65,535 files are counted in zip64 records', { timeout: 60_000 }, async () => {
  const zip = await zipped(Array.from({ length: 65_540 }, (_, at) => [`${at}.png`, FILES.empty]));
  expect(Object.keys(unzipSync(zip))).toHaveLength(65_540);
});

test('a zip that is joined in memory is the same', async () => {
  const files = Object.entries(FILES);
  expect(await joinZip(files.map(([path, bytes]) => zipMember(path, bytes)))).toEqual(await zipped(files));
});

test('large files give the same bytes however they are cut, and one that deflate grows is stored', {
  timeout: 60_000,
}, async () => {
  const files = Object.entries({
    'a.txt': bytesOf('stitch '.repeat(400_000)),
    noise: noise(2_500_000),
    z: FILES.empty,
  });
  const inPieces = (bytes) =>
    async function* () {
      for (let at = 0; at < bytes.length; at += 70_001) yield bytes.subarray(at, at + 70_001);
    };
  const zip = await zipped(files.map(([path, bytes]) => [path, inPieces(bytes)]));
  expect(Buffer.compare(zip, await zipped(files))).toBe(0);
  expect(Object.values(unzipSync(zip)).map((bytes) => crc32(bytes))).toEqual(files.map(([, bytes]) => crc32(bytes)));
  expect(await readZipEntries(bytesSource(zip))).toMatchObject(
    files.map(([path, bytes]) => ({ path, crc: crc32(bytes), method: path === 'a.txt' ? 'deflate' : 'store' })),
  );
});

test('sizes and offsets past 4 GiB are written in zip64 fields', async () => {
  const [size, headerOffset, start] = [5e9, 6e9, 12e9];
  const directory = Buffer.concat(
    directoryHeader({ path: 'a', size, storedSize: size, crc: 1, deflated: false }, headerOffset),
  );
  const tail = Buffer.concat([directory, ...endRecords(1, directory.length, start)]);
  const read = async (offset, length) => Uint8Array.from({ length }, (_, at) => tail[offset + at - start] ?? 0);
  expect(await readZipEntries({ size: start + tail.length, mergeGap: 0, read })).toMatchObject([
    { path: 'a', size, storedSize: size, headerOffset },
  ]);
});
