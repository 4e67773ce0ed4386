import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { nativeCodec } from '../node/native-deflate.ts';
import { Archive, ArchiveChangedError, assetId, blobSource, packToBytes, portableCodec, ZpakError } from './index.ts';
import { archiveOf, forgeArchive, noise, openBytes, packFilesOf, streamed, utf8 } from './testing/archives.ts';

const MIB = 2 ** 20;
const same = (a, b) => Buffer.compare(a, b) === 0;

async function watchedArchive(files) {
  const source = { ...blobSource(new Blob([await archiveOf(files)])), mergeGap: 10 };
  const read = vi.spyOn(source, 'read');
  return { archive: await Archive.open(source), read };
}

test('open reads only the index; list and find read nothing', async () => {
  const { archive, read } = await watchedArchive({ b: noise(5000), a: 'x' });
  expect(archive.list().map(({ path }) => path)).toEqual(['a', 'b']);
  expect(archive.find('b')).toMatchObject({ size: 5000, storedSize: 5000, method: 'store' });
  expect(archive.find(await assetId('b'))).toBe(archive.find('b'));
  expect(archive.find('c')).toBeUndefined();
  expect(read.mock.calls).toEqual([
    [0, 32],
    [32, 72],
  ]);
});

test('a batch read joins neighbours, and answers in the order asked', async () => {
  const { archive, read } = await watchedArchive({ a: '1', b: '2', c: noise(100), d: '4' });
  read.mockClear();
  expect(await archive.readMany(['d', 'a', 'b'])).toEqual(['4', '1', '2'].map(utf8));
  expect(read.mock.calls.map(([, length]) => length)).toEqual([2, 1]);
});

test("read fills the caller's buffer, and names what is wrong with a request", async () => {
  const archive = await openBytes(await archiveOf({ a: 'abc' }));
  const buffer = new Uint8Array(4);
  expect((await archive.read('a', buffer)).buffer).toBe(buffer.buffer);
  expect(buffer).toEqual(utf8('abc\0'));
  await expect(archive.read('a', new Uint8Array(2))).rejects.toThrow('needs a buffer of 3 bytes');
  await expect(archive.read('b')).rejects.toThrow('no file "b"');
});

test('a file too large to read whole is refused by its record', async () => {
  const archive = await openBytes(await forgeArchive([{ path: 'a', method: 'deflate', size: 2 ** 31 }]));
  await expect(archive.read('a')).rejects.toThrow('512 MiB');
});

test('a source that was swapped is not taken for damage', async () => {
  let bytes = await archiveOf({ a: 'old' });
  const archive = await Archive.open({
    size: bytes.length,
    mergeGap: 0,
    read: async (at, n) => bytes.slice(at, at + n),
  });
  bytes = await archiveOf({ a: 'new' });
  await expect(archive.read('a')).rejects.toThrow(ArchiveChangedError);
});

test('an asset id is XxHash64 with seed 0', async () => {
  expect(await assetId('abc')).toBe(0x44bc2cf5ad770999n);
});

test('the version 1 fixture stays readable', async () => {
  const archive = await openBytes(readFileSync(new URL('./testing/version-1.zpak', import.meta.url)));
  expect(archive.list().map(({ path, method }) => `${method} ${path}`)).toEqual([
    'store empty',
    'store hello.txt',
    'deflate text/é.txt',
  ]);
  expect(await archive.readMany(archive.list())).toEqual(['', 'Hello\n', 'stitch '.repeat(20)].map(utf8));
});

test.each([
  [['../a'], 'unsafe'],
  [['a', 'a'], 'repeated'],
  [['\ud800'], 'not valid Unicode'],
  [['a'.repeat(65_536)], '65,535 bytes'],
])('pack refuses paths that open would (%#)', async (paths, message) => {
  await expect(packToBytes(paths.map((path) => ({ path, content: () => utf8('') })))).rejects.toThrow(message);
});

test('the index describes the second reading of a file that changed during the rewind', async () => {
  const readings = [noise(3 * MIB), noise(MIB, 2)];
  const archive = await openBytes(await packToBytes([{ path: 'a', content: () => readings.shift() }]));
  expect(same(await archive.read('a'), noise(MIB, 2))).toBe(true);
});

describe.each([
  ['portable', portableCodec, nativeCodec],
  ['native', nativeCodec, portableCodec],
])('the %s codec', (_, codec, otherCodec) => {
  const part = fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }).filter((s) => !/[/\\\0:]|^\.+$/.test(s));
  const path = fc.array(part, { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
  const content = fc.oneof(
    fc.uint8Array({ maxLength: 40 }),
    fc.tuple(fc.string(), fc.nat(30)).map(([text, times]) => utf8(text.repeat(times))),
  );
  const trees = (minKeys, maxKeys) => fc.dictionary(path, content, { minKeys, maxKeys });

  test('round-trips any files, and gives the same bytes in any order', async () => {
    const property = fc.asyncProperty(trees(0, 8), async (files) => {
      const bytes = await archiveOf(files, { codec });
      expect(await packToBytes(packFilesOf(files).reverse(), { codec })).toEqual(bytes);
      const archive = await openBytes(bytes, { codec: otherCodec });
      expect(archive.list()).toHaveLength(Object.keys(files).length);
      for (const entry of archive.list()) {
        expect(await archive.read(entry)).toEqual(files[entry.path]);
        expect(await streamed(archive.entryReader(entry))).toEqual(files[entry.path]);
        expect(entry.storedSize < entry.size).toBe(entry.method === 'deflate');
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('streams large files alike however they arrive, and stores those that do not shrink', async () => {
    const files = { a: 'x', b: noise(2 * MIB + 1).map((byte) => byte & 15), c: noise(MIB), d: 'y', e: noise(MIB + 9) };
    const bytes = await archiveOf(files, { codec });
    async function* inPieces(data) {
      for (let at = 0; at < data.length; at += 70_001) yield data.subarray(at, at + 70_001);
    }
    const pieces = packFilesOf(files).map(({ path, content }) => ({ path, content: () => inPieces(content()) }));
    expect(same(await packToBytes(pieces, { codec }), bytes)).toBe(true);
    for (const reader of [codec, otherCodec]) {
      const archive = await openBytes(bytes, { codec: reader });
      expect(archive.list().map(({ method }) => method)).toEqual(['store', 'deflate', 'store', 'store', 'store']);
      for (const name of 'bce') expect(same(await streamed(archive.entryReader(name)), files[name])).toBe(true);
    }
  });

  test('gives an error or the right data after every cut and every flipped byte', async () => {
    const refused = (error) => void expect(error).toBeInstanceOf(ZpakError);
    const property = fc.asyncProperty(trees(2, 3), fc.integer({ min: 1, max: 255 }), async (tree, mask) => {
      const files = { ...tree, deflated: utf8('a stitch in time '.repeat(9)) };
      const bytes = await archiveOf(files, { codec });
      for (let at = 0; at < bytes.length; at++) {
        await expect(openBytes(bytes.slice(0, at))).rejects.toMatchObject({ code: 'cut-off' });
        const archive = await openBytes(bytes.with(at, bytes[at] ^ mask), { codec }).catch(refused);
        for (const [name, data] of archive ? Object.entries(files) : []) {
          await archive.read(name).then((read) => expect(read).toEqual(data), refused);
          await streamed(archive.entryReader(name)).then((read) => expect(read).toEqual(data), refused);
        }
      }
    });
    await fc.assert(property, { seed: 2, numRuns: 6 });
  });
});
