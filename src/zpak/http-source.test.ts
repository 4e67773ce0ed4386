import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { test as anywhere, expect, onTestFinished } from 'vitest';
import { NO_NGINX, startNginx } from '../node/testing/nginx.ts';
import { scratch, writeTree } from '../node/testing/scratch.ts';
import { Archive, ArchiveChangedError, httpSource } from './index.ts';
import { archiveOf, noise, streamed, utf8 } from './testing/archives.ts';

const test = anywhere.skipIf(NO_NGINX);
const versionWith = (c) => archiveOf({ a: 'first', b: noise(200_000), c });

async function serve(options = {}) {
  const root = scratch({ 'p.zpak': await versionWith('last'), 'empty.zpak': '' });
  const nginx = await startNginx({ root, ...options });
  onTestFinished(nginx.stop);
  return { root, nginx, url: `${nginx.url}/p.zpak` };
}

test('fetches the index, then only what is read', async () => {
  const { nginx, url } = await serve();
  const archive = await Archive.open(await httpSource(url));
  expect(await archive.read('c')).toEqual(utf8('last'));
  expect(await streamed(archive.entryReader('a'))).toEqual(utf8('first'));
  const log = (await nginx.requests()).map(({ status, bytes }) => `${status} ${bytes}`);
  expect(log).toEqual(['206 32', '206 32', '206 108', '206 4', '206 5']);
});

test('downloads once from a server that ignores Range, up to a limit', async () => {
  const { nginx, url } = await serve({ ranges: false });
  const source = await httpSource(url);
  expect(source.ranged).toBe(false);
  expect(await (await Archive.open(source)).read('c')).toEqual(utf8('last'));
  expect(await nginx.requests()).toHaveLength(1);
  await expect(httpSource(url, { maxDownloadBytes: 1000 })).rejects.toMatchObject({ kind: 'too-large' });
});

test.each([
  ['a longer one', 'the very last'],
  ['a shorter one', ''],
  ['one with the same size, date and ETag', 'LAST'],
])('notices an archive replaced by %s', async (_, content) => {
  const { root, url } = await serve();
  const backdate = () => utimesSync(join(root, 'p.zpak'), 1e9, 1e9);
  backdate();
  const before = await httpSource(url);
  const archive = await Archive.open(before);
  writeTree(root, { 'p.zpak': await versionWith(content) });
  backdate();
  await expect(archive.read('c')).rejects.toThrow(ArchiveChangedError);
  const after = await httpSource(url);
  expect(after.identity).not.toBe(before.identity);
  expect(await (await Archive.open(after)).read('c')).toEqual(utf8(content));
});

test('names a missing file, an empty one, a bad address and a server that is gone', async () => {
  const { root, nginx, url } = await serve();
  const archive = await Archive.open(await httpSource(url));
  rmSync(join(root, 'p.zpak'));
  await expect(archive.read('a')).rejects.toThrow('HTTP status 404');
  await expect(Archive.open(await httpSource(`${nginx.url}/empty.zpak`))).rejects.toMatchObject({ code: 'cut-off' });
  await expect(httpSource('p.zpak')).rejects.toMatchObject({ kind: 'bad-url' });
  await nginx.stop();
  await expect(archive.read('a')).rejects.toMatchObject({ kind: 'unreachable' });
});
