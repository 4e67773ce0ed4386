import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, truncateSync, watch } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readTree, scratch, writeTree } from '../node/testing/scratch.ts';
import { compileErrors, tsc } from '../node/testing/tsc.ts';
import { packFolder } from '../node/zpak.ts';
import { zipOf } from '../packs/testing/zip-of.ts';
import { archiveOf, forgeArchive, noise, utf8 } from '../zpak/testing/archives.ts';

const build = mkdtempSync(join(tmpdir(), 'zpack-build-'));
const bin = join(build, 'cli/zpack.js');

beforeAll(() => {
  const compilerOptions = { outDir: build, declaration: false, noCheck: true, types: [] };
  const config = { extends: resolve('tsconfig.build.json'), compilerOptions, include: [resolve('src/cli/zpack.ts')] };
  writeTree(build, { 'package.json': '{"type":"module"}', 'tsconfig.json': JSON.stringify(config) });
  symlinkSync(resolve('node_modules'), join(build, 'node_modules'));
  expect(tsc('-p', build)).toBe('');
});
afterAll(() => rmSync(build, { recursive: true }));

const zpack = (cwd, ...args) => spawnSync(process.execPath, [bin, ...args], { cwd, encoding: 'utf8' });

/** Enough batches to keep both threads busy, around files that are streamed. */
const FILES = {
  ...Object.fromEntries(Array.from({ length: 400 }, (_, i) => [`${i % 7}/${i}.txt`, utf8(`${i} `.repeat(i * 5))])),
  '3/noise': noise(1_200_000),
  '4/text': utf8('stitch '.repeat(200_000)),
  'é 😀/a.txt': utf8('hello'),
};

test('packs, verifies, lists, prints and unpacks', async () => {
  const input = scratch(FILES);
  const cwd = scratch();
  expect(zpack(cwd, 'pack', input, 'a.zpak')).toMatchObject({ status: 0, stderr: '' });
  await packFolder(input, join(cwd, 'one-thread.zpak'));
  expect(readFileSync(join(cwd, 'a.zpak')).equals(readFileSync(join(cwd, 'one-thread.zpak')))).toBe(true);
  expect(zpack(cwd, 'verify', 'a.zpak').stdout).toBe('Verified 403 files.\n');
  expect(zpack(cwd, 'list', 'a.zpak').stdout).toMatch(/5 +5 +store +é 😀\/a.txt\n$/);
  expect(JSON.parse(zpack(cwd, 'list', 'a.zpak', '--json').stdout).at(-1)).toMatchObject({ hash: '26c7827d889f6da3' });
  expect(zpack(cwd, 'cat', 'a.zpak', 'é 😀/a.txt').stdout).toBe('hello');
  writeTree(cwd, { 'out/2/100.txt': 'to be replaced' });
  expect(zpack(cwd, 'unpack', 'a.zpak', 'out')).toMatchObject({ status: 0, stderr: '' });
  expect(readTree(join(cwd, 'out'), 'base64')).toEqual(readTree(input, 'base64'));
});

test('a zip gives the same archive as its folder, whatever its separators', () => {
  const present = Object.entries(FILES);
  const zipped = present.map(([path, data], i) => [i % 2 ? path.replace('/', '\\') : `./${path}`, data]);
  const cwd = scratch({ 'a.zip': zipSync(Object.fromEntries(zipped)) });
  expect(zpack(cwd, 'pack', 'a.zip', 'zip.zpak').stderr).toBe('');
  zpack(cwd, 'pack', scratch(Object.fromEntries(present)), 'folder.zpak');
  expect(readFileSync(join(cwd, 'zip.zpak')).equals(readFileSync(join(cwd, 'folder.zpak')))).toBe(true);
});

test("an optimiser's zip, with junk for CRCs and sizes, gives the same archive too", () => {
  const files = { 'a.txt': 'the first of the files', 'b/c.txt': 'the second of the files', empty: '' };
  const cwd = scratch({ 'a.zip': zipOf(files, { optimised: true, claims: { size: 0xffffff7f } }) });
  expect(zpack(cwd, 'pack', 'a.zip', 'a.zpak').stderr).toBe('');
  zpack(cwd, 'unpack', 'a.zpak', 'out');
  expect(readTree(join(cwd, 'out'))).toEqual(files);
});

test.each([
  ['', 'A command is needed'],
  ['squash', 'no command "squash"'],
  ['pack a', 'Usage: zpack pack INPUT OUT.zpak'],
  ['list good.zpak --jsn', '--jsn'],
  ['list absent.zpak', 'absent.zpak: no such file'],
  ['list bad.zip', 'not a .zpak'],
  ['cat good.zpak b', 'no file "b"'],
  ['verify bad.zpak', '"a" is damaged'],
  ['unpack escape.zpak out', '"../a\\n" is unsafe'],
  ['pack good.zpak out.zpak', 'is a .zpak already'],
  ['pack bad.zip out.zpak', 'CRC'],
  ['pack . bad.zip', 'is no .zpak'],
  ['pack bad.zip bad.zip', 'is the input'],
  ['pack bad.zip link/bad.zip --force', 'is the input'],
  ['pack . notes.zpak', 'is no .zpak'],
  ['ids good.zpak -o link/good.zpak --force', 'is the input'],
  ['ids good.zpak -o mine.ts', '--force'],
  ['ids good.zpak -o link', 'is not a file'],
  ['unpack self.zpak link', 'would replace the archive'],
])('"zpack %s" exits with 1 and one line', async (line, cause) => {
  const files = {
    'good.zpak': await archiveOf({ a: 'text' }),
    'bad.zpak': await forgeArchive([{ path: 'a' }]),
    'escape.zpak': await forgeArchive([{ path: '../a\n' }]),
    'bad.zip': zipSync({ a: utf8('text') }, { level: 0 }).with(32, 0),
    'self.zpak': await archiveOf({ 'a.txt': '', 'self.zpak': 'text' }),
    'notes.zpak': 'notes',
    'mine.ts': 'export {};',
  };
  const cwd = scratch(files);
  const before = readTree(cwd, 'base64');
  symlinkSync(cwd, join(cwd, 'link'));
  const { status, stderr } = zpack(cwd, ...line.split(' ').filter(Boolean));
  expect(stderr).toMatch(/^zpack: .+\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
  rmSync(join(cwd, 'link'));
  expect(readdirSync(cwd).sort()).toEqual(Object.keys(files).sort());
  expect(readTree(cwd, 'base64')).toEqual(before);
});

test('an earlier output is replaced, and a file of another kind with --force', () => {
  const cwd = scratch({ 'in/a': 'text', 'a.zpak': 'notes', 'ids.ts': 'notes' });
  for (const flags of [['--force'], []]) {
    expect(zpack(cwd, 'pack', 'in', 'a.zpak', ...flags).stderr).toBe('');
    expect(zpack(cwd, 'ids', 'a.zpak', '-o', 'ids.ts', ...flags).stderr).toBe('');
  }
  expect(readTree(cwd)['ids.ts']).toContain('"a": 0x');
});

test('an output inside the input is not packed, also when it is a link', async () => {
  const cwd = scratch({ 'in/a': 'text', 'old.zpak': await archiveOf({}) });
  symlinkSync(join(cwd, 'old.zpak'), join(cwd, 'in/out.zpak'));
  for (const _ of ['a link', 'a file'])
    expect(zpack(cwd, 'pack', 'in', 'in/out.zpak').stdout).toMatch(/^Packed 1 file,/);
});

test('has help', () => {
  expect(zpack('.', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('zpack ids ARCHIVE') });
});

test.each([
  ['SIGINT', 1],
  ['SIGKILL', 2],
])('a pack ended by %s leaves the earlier archive', async (signal, filesLeft) => {
  const input = scratch({ huge: '' });
  truncateSync(join(input, 'huge'), 2 ** 34);
  const cwd = scratch({ 'a.zpak': 'ZPAK, earlier' });
  const watcher = watch(cwd);
  const child = spawn(process.execPath, [bin, 'pack', input, 'a.zpak'], { cwd });
  await once(watcher, 'change');
  watcher.close();
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
  expect(readFileSync(join(cwd, 'a.zpak'), 'utf8')).toBe('ZPAK, earlier');
  expect(readdirSync(cwd)).toHaveLength(filesLeft);
});

test('with ids, a mistyped asset is a compile error', async () => {
  const cwd = scratch({ 'a.zpak': await archiveOf({ 'textures/player.png': '', 'a "quoted"\nname': '' }) });
  expect(zpack(cwd, 'ids', 'a.zpak', '-o', 'ids.ts').status).toBe(0);
  const use = (path) => `import { asset } from './ids.js'; export const id: bigint = asset('${path}');`;
  expect(compileErrors(cwd, use('textures/player.png'))).toBe('');
  expect(compileErrors(cwd, use('textures/playr.png'))).toContain('playr');
});
