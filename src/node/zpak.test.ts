import { closeSync, linkSync, openSync, readdirSync, readFileSync, symlinkSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { hashBytes, initHash } from '../zpak/hash.ts';
import { archiveOf, forgeIndex, noise, openBytes, utf8 } from '../zpak/testing/archives.ts';
import { folderFiles } from './pack-folder.ts';
import { readTree, scratch, writeTree } from './testing/scratch.ts';
import { Archive, openFileSource, packFolder, packToFile, unpack } from './zpak.ts';

const LARGE = 2 * 2 ** 20;

async function openFile(path) {
  const source = await openFileSource(path);
  onTestFinished(source.close);
  return Archive.open(source);
}

describe('packing a folder', () => {
  test('leaves out an output that lies inside it', async () => {
    const root = scratch({ 'a/b.txt': 'b' });
    const output = join(root, 'a/out.zpak');
    await packFolder(root, output);
    const first = readFileSync(output);
    expect(await packFolder(root, output)).toMatchObject([{ path: 'a/b.txt' }]);
    expect(readFileSync(output)).toEqual(first);
  });

  test('records files as they are read, not as they were listed', async () => {
    const root = scratch({ grows: 'a', shrinks: noise(LARGE) });
    const files = folderFiles(root);
    writeTree(root, { grows: 'a'.repeat(LARGE), shrinks: 'b' });
    await packToFile(files, join(root, 'out.zpak'));
    const archive = await openFile(join(root, 'out.zpak'));
    expect(await archive.read('grows')).toHaveLength(LARGE);
    expect(await archive.read('shrinks')).toEqual(utf8('b'));
  });

  test('keeps the earlier archive when it is interrupted', async () => {
    const target = scratch({ 'out.zpak': 'earlier' });
    const stop = new AbortController();
    const options = { signal: stop.signal, onProgress: () => stop.abort() };
    await expect(packFolder(scratch({ a: noise(LARGE) }), join(target, 'out.zpak'), options)).rejects.toThrow('abort');
    expect(readTree(target)).toEqual({ 'out.zpak': 'earlier' });
  });

  test.each([
    ['.', 'leads back'],
    ['missing', 'leads nowhere'],
  ])('names a link to "%s"', async (target, message) => {
    const root = scratch();
    symlinkSync(target, join(root, 'link'));
    await expect(packFolder(root, join(root, 'out.zpak'))).rejects.toThrow(`"link" ${message}`);
  });
});

describe.each([
  ['small', 10],
  ['large', LARGE],
])('unpacking a %s file', (_, size) => {
  const packed = () => archiveOf({ 'd/f': noise(size) });

  test.each([
    ['a folder', 'd', '.'],
    ['a file', 'd/f', 'f'],
    ['nothing', 'd/f', 'absent'],
  ])('refuses a symbolic link to %s', async (_, link, target) => {
    const outside = scratch({ f: 'mine' });
    const root = scratch(link === 'd' ? {} : { 'd/other': '' });
    symlinkSync(join(outside, target), join(root, link));
    await expect(unpack(await openBytes(await packed()), root)).rejects.toThrow('is a symbolic link');
    expect(readTree(outside)).toEqual({ f: 'mine' });
  });

  test('replaces a hard link instead of writing through it', async () => {
    const outside = scratch({ f: 'mine' });
    const root = scratch({ 'd/other': '' });
    linkSync(join(outside, 'f'), join(root, 'd/f'));
    await unpack(await openBytes(await packed()), root);
    expect(readFileSync(join(root, 'd/f')).equals(noise(size))).toBe(true);
    expect(readTree(outside)).toEqual({ f: 'mine' });
  });

  test.each([{}, { 'd/f': 'earlier' }])('leaves nothing of it if it fails its hash (%j)', async (before) => {
    const bytes = await packed();
    bytes[bytes.length - 1] ^= 1;
    const root = scratch(before);
    await expect(unpack(await openBytes(bytes), root)).rejects.toThrow('"d/f" is damaged');
    expect(readTree(root)).toEqual(before);
  });
});

test('unpack refuses a path that is both a file and a folder', async () => {
  const root = scratch();
  await expect(unpack(await openBytes(await archiveOf({ a: '', 'a/b': '' })), root)).rejects.toThrow('is not a f');
  expect(readdirSync(root)).toEqual(['a']);
});

test('reads an entry that lies past 4 GiB, in a sparse file', async () => {
  await initHash();
  const size = 2 ** 32 + 5;
  const { index, entries } = await forgeIndex([
    { path: 'a', size, storedSize: size },
    { path: 'b', hash: hashBytes(utf8('tail')) },
  ]);
  const path = join(scratch(), 'huge.zpak');
  const descriptor = openSync(path, 'w');
  writeSync(descriptor, index);
  writeSync(descriptor, 'tail', entries[1].offset);
  closeSync(descriptor);
  const archive = await openFile(path);
  expect(archive.list()).toMatchObject([{ size }, { offset: index.length + size }]);
  expect(await archive.read('b')).toEqual(utf8('tail'));
});
