import { expect, test } from 'vitest';
import { findVersion } from '../../core/versions.ts';
import { loadPack } from '../load-pack.ts';
import { openArchive } from '../open-archive.ts';
import { sourceOf, zipOf } from '../testing/zip-of.ts';
import { unpackFile } from '../unpack-file.ts';

const PACK = { 'pack.mcmeta': { pack: { description: '', pack_format: 64 } }, 'assets/a/b.txt': 'hello' };
const WIDE = 0xffffffff;
const field = (tag, length, held = length) => Uint8Array.of(tag, 0, length, 0, ...new Uint8Array(held));
const withExtra = (extra) => ({ record: { extra } });
const open = (bytes) => openArchive(sourceOf(bytes), { name: 'a.zip', identity: '' });

/** `edit` gets the zip, and where its last record and its end record start. It may return another zip. */
function zipWith(shape, edit?) {
  const bytes = Buffer.from(zipOf(PACK, shape));
  const edited = edit?.(bytes, bytes.lastIndexOf('PK\x01\x02'), bytes.length - 22);
  return edited instanceof Uint8Array ? edited : bytes;
}

async function severitiesOn(release, bytes) {
  const pack = await loadPack({ ...(await open(bytes)), id: 'a', tree: 'assets', version: findVersion(release) });
  return pack.stacked.problems.filter(({ path }) => path === '').map(({ severity }) => severity);
}

test.each([
  ['of 5 bytes', withExtra(field(1, 5))],
  ['of 32 bytes', withExtra(field(1, 32))],
  ['negative', { zip64: true, claims: { size: 2 ** 63 } }],
  ['extra field that is cut off', withExtra(field(9, 9, 3))],
  ['comment that is not UTF-8', { record: { comment: Uint8Array.of(0xe9) } }],
  ['is not UTF-8. Rename', {}, (zip, at) => zip.writeUInt8(0xe9, at + 55)],
  ['its comment is cut off', { comment: 'hello' }, (zip) => zip.subarray(0, -2)],
  ['stray bytes', { zip64: true }, (zip) => Buffer.concat([zip, Buffer.alloc(9)])],
  ['disagree', { zip64: true }, (zip, _at, end) => zip.writeUInt16LE(1, end + 10)],
])('a zip that Java refuses loads with an error: %s', async (cause, shape, edit?) => {
  expect((await open(zipWith(shape, edit))).problems).toMatchObject([{ message: expect.stringContaining(cause) }]);
  expect(await severitiesOn('1.21.8', zipWith(shape, edit))).toEqual(['error']);
});

test.each([
  ['a zip64 field that is not needed', withExtra(field(1, 16))],
  ['an absent zip64 field', {}, (zip, at) => zip.writeUInt32LE(WIDE, at + 24)],
  ['an overlong header', { record: { comment: new Uint8Array(65_500) } }],
  ['too high a count', {}, (zip, _at, end) => zip.writeUInt16LE(999, end + 10)],
])('%s is an error only from 26.1', async (_name, shape, edit?) => {
  expect(await severitiesOn('1.21.11', zipWith(shape, edit))).toEqual(['warning']);
  expect(await severitiesOn('26.1', zipWith(shape, edit))).toEqual(['error']);
});

test.each([
  ['an empty zip64 field', withExtra(field(1, 0))],
  ['padding', withExtra(new Uint8Array(3))],
  ['a comment in UTF-8', { record: { comment: Buffer.from('é') } }],
  ['a name that holds U+FFFD', {}, (zip, at) => zip.write('\ufffd', at + 55)],
  ['bytes after a plain end', {}, (zip) => Buffer.concat([zip, Buffer.alloc(9)])],
])('Java takes %s', async (_name, shape, edit?) => {
  expect((await open(zipWith(shape, edit))).problems).toEqual([]);
});

test('a file without its local header is damaged', async () => {
  const { files } = await open(zipWith({}, (zip) => zip.writeUInt8(0, zip.lastIndexOf('PK\x03\x04'))));
  const [file] = await files.read(['assets/a/b.txt']);
  expect(() => unpackFile(file)).toThrow('not where the index says');
});
