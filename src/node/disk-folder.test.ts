import { mkdirSync, mkdtempSync, renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { LiveFolder } from '../packs/folder/live-folder.ts';
import { diskFolder } from './disk-folder.ts';

let home: string;
let root: string;
let live: LiveFolder;

function write(path, text) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

async function contentsOf(pack) {
  const paths = [...pack.files.keys()].sort();
  const files = await pack.read(paths);
  return Object.fromEntries(paths.map((path, at) => [path, new TextDecoder().decode(files[at].bytes)]));
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'restitch-folder-'));
  root = join(home, 'pack');
  write('pack.mcmeta', '{}');
  write('assets/a/one.txt', 'one');
  write('assets/a/deep/two.txt', 'two');
});

afterEach(() => {
  live?.listen(undefined);
  rmSync(home, { recursive: true });
});

const FIRST = { 'pack.mcmeta': '{}', 'assets/a/one.txt': 'one', 'assets/a/deep/two.txt': 'two' };
const folder = () => diskFolder(root, { rulesDirectory: home });

describe.each([
  ['a watcher', folder],
  ['polling', () => ({ ...folder(), watch: undefined })],
])('a folder kept live by %s', (_name, open) => {
  /** What a listener sees, which opens the folder only when it is told to. */
  async function watch() {
    live = new LiveFolder(open());
    const seen = { contents: undefined };
    const look = async () => {
      seen.contents = await live.open().then(contentsOf, (error) => error.code);
    };
    live.listen(() => look().catch(() => {}));
    await look();
    return (contents) => vi.waitFor(() => expect(seen.contents).toEqual(contents), { timeout: 30_000 });
  }

  test('follows saves, renames, new namespaces and deletions', async () => {
    const becomes = await watch();
    await becomes(FIRST);
    write('assets/a/one.txt', 'saved');
    await becomes({ ...FIRST, 'assets/a/one.txt': 'saved' });
    write('assets/a/one.txt.tmp', 'renamed over');
    renameSync(join(root, 'assets/a/one.txt.tmp'), join(root, 'assets/a/one.txt'));
    write('assets/b/new/three.txt', 'three');
    await becomes({ ...FIRST, 'assets/a/one.txt': 'renamed over', 'assets/b/new/three.txt': 'three' });
    rmSync(join(root, 'assets/a'), { recursive: true });
    write('assets/b/new/three.txt', 'three again');
    await becomes({ 'pack.mcmeta': '{}', 'assets/b/new/three.txt': 'three again' });
  });

  test('takes in an overlay once pack.mcmeta declares it, and never what else lies at the root', async () => {
    write('.git/config', 'secret');
    write('new/assets/a/one.txt', 'overlaid');
    const becomes = await watch();
    await becomes(FIRST);
    const metadata = '{"overlays":{"entries":[{"directory":"new"},{"directory":".."}]}}';
    write('pack.mcmeta', metadata);
    await becomes({ ...FIRST, 'pack.mcmeta': metadata, 'new/assets/a/one.txt': 'overlaid' });
    write('new/assets/a/one.txt', 'overlaid again');
    await becomes({ ...FIRST, 'pack.mcmeta': metadata, 'new/assets/a/one.txt': 'overlaid again' });
  });

  test('tells when the folder is moved away', async () => {
    const becomes = await watch();
    renameSync(root, join(home, 'elsewhere'));
    await becomes('ENOENT');
  });
});

test('a file keeps its key for as long as its content stays, whatever its stamp says', async () => {
  live = new LiveFolder(folder());
  const path = 'assets/a/one.txt';
  const now = new Date();
  const save = async (text, time) => {
    write(path, text);
    utimesSync(join(root, path), time, time);
    const pack = await live.open();
    await contentsOf(pack);
    return pack;
  };
  const first = await save('one', now);
  const sameStamp = await save('two', now);
  expect(sameStamp.files.changedSince(first.files)).toEqual([path]);
  expect(await save('two', new Date(1e12))).toBe(sameStamp);
});

test('no path leads out of the folder', async () => {
  writeFileSync(join(home, 'outside.txt'), 'outside');
  write('.git/config', 'secret');
  const paths = ['../outside.txt', 'assets/../../outside.txt', join(home, 'outside.txt'), '.git/config', ''];
  expect(await folder().read(paths)).toEqual(paths.map(() => undefined));
  expect(await folder().scan([...paths, '..', '.git'])).toEqual([]);
});

test('a link is followed only if allowed_symlinks.txt allows its target', async () => {
  mkdirSync(join(home, 'art'));
  writeFileSync(join(home, 'art/stone.txt'), 'linked');
  symlinkSync(join(home, 'art'), join(home, 'art/loop'));
  symlinkSync(join(home, 'art'), join(root, 'assets/linked'));
  await expect(folder().scan(['assets'])).rejects.toThrow(/linked is a symbolic link .* does not allow/);
  await expect(folder().read(['assets/linked/stone.txt'])).rejects.toThrow(/does not allow/);

  writeFileSync(join(home, 'allowed_symlinks.txt'), `\uFEFF${join(home, 'art')}\r\n`);
  live = new LiveFolder(folder());
  expect(await contentsOf(await live.open())).toEqual({ ...FIRST, 'assets/linked/stone.txt': 'linked' });
});

test("an editor's lock link is no file of the pack, and no forbidden link", async () => {
  symlinkSync('author@host.4242', join(root, 'assets/a/.#one.txt'));
  live = new LiveFolder(folder());
  expect(await contentsOf(await live.open())).toEqual(FIRST);
});
