import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { deferred } from '../core/deferred.ts';
import { FolderIndex } from '../packs/folder/folder-index.ts';
import { LiveFolder } from '../packs/folder/live-folder.ts';
import { pollFolder } from '../packs/folder/poll.ts';
import { coverOf } from '../packs/folder/scope.ts';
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
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

const FIRST = { 'pack.mcmeta': '{}', 'assets/a/one.txt': 'one', 'assets/a/deep/two.txt': 'two' };
const folder = () => diskFolder(root, { rulesDirectory: home });

/** As on Windows and macOS: a path opens in any case and is answered as it was asked, and listings keep the real names. */
function caseBlindFolder() {
  const disk = folder();
  const real = (path) =>
    path.split('/').reduce((above, step) => {
      const names = statSync(join(root, above), { throwIfNoEntry: false })?.isDirectory()
        ? readdirSync(join(root, above))
        : [];
      return (above && `${above}/`) + (names.find((name) => name.toLowerCase() === step.toLowerCase()) ?? step);
    }, '');
  const scanAs = async (path) =>
    (await disk.scan([real(path)])).map((stamp) => ({ ...stamp, path: path + stamp.path.slice(path.length) }));
  return {
    ...disk,
    scan: async (paths) => (await Promise.all(paths.map(scanAs))).flat(),
    read: (paths) => disk.read(paths.map(real)),
  };
}

describe.each([
  ['a watcher, on a disk that ignores case', caseBlindFolder],
  ['polling, on a disk that ignores case', () => ({ ...caseBlindFolder(), watch: undefined })],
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

  test('follows a file and a directory that are renamed by case alone, and back', async () => {
    const becomes = await watch();
    const rename = (from, to) => renameSync(join(root, 'assets/a', from), join(root, 'assets/a', to));
    rename('one.txt', 'One.txt');
    rename('deep', 'Deep');
    await becomes({ 'pack.mcmeta': '{}', 'assets/a/One.txt': 'one', 'assets/a/Deep/two.txt': 'two' });
    write('assets/a/Deep/two.txt', 'saved');
    await becomes({ 'pack.mcmeta': '{}', 'assets/a/One.txt': 'one', 'assets/a/Deep/two.txt': 'saved' });
    rename('One.txt', 'one.txt');
    rename('Deep', 'deep');
    await becomes({ ...FIRST, 'assets/a/deep/two.txt': 'saved' });
  });

  test("leaves out macOS's sidecars", async () => {
    write('assets/a/._one.txt', 'sidecar');
    const becomes = await watch();
    write('assets/._a', 'sidecar');
    write('assets/a/one.txt', 'saved');
    await becomes({ ...FIRST, 'assets/a/one.txt': 'saved' });
  });

  test('tells when the folder is moved away', async () => {
    const becomes = await watch();
    renameSync(root, join(home, 'elsewhere'));
    await becomes('ENOENT');
  });
});

test('the watcher tells of many saved files in batches', async () => {
  const paths = Array.from({ length: 100 }, (_, at) => `assets/a/${at}.txt`);
  const batches = [];
  const watch = folder().watch(['assets'], (change) => batches.push(change));
  onTestFinished(watch.stop);
  await watch.ready;
  for (const path of paths) write(path, 'saved');
  await vi.waitFor(() => expect(batches.flat()).toEqual(expect.arrayContaining(paths)), { timeout: 30_000 });
  expect(batches.length).toBeLessThan(paths.length / 4);
});

/** A real folder whose watcher says only what the test makes it say. */
async function watchByHand(disk = folder()) {
  const [watchers, scans, told] = [[], [], deferred()];
  live = new LiveFolder({
    ...disk,
    scan: (paths) => scans.push(paths) && disk.scan(paths),
    watch: (_directories, onChange) => watchers.push(onChange) && { ready: Promise.resolve(), stop() {} },
  });
  live.listen(told.resolve);
  await live.open();
  scans.length = 0;
  return { watchers, scans, told: told.promise };
}

test('a watcher that lost track is replaced, and a rescan finds what it missed', async () => {
  const { watchers, told } = await watchByHand();
  write('assets/b/new.txt', 'new');
  watchers[0]('unknown');
  await told;
  expect(await contentsOf(await live.open())).toEqual({ ...FIRST, 'assets/b/new.txt': 'new' });
  expect(watchers).toHaveLength(2);
});

test.each([
  ['the old name, then the new', [['one.txt'], ['ONE.txt']]],
  ['the new name, then the old', [['ONE.txt'], ['one.txt']]],
  ['the new name alone', [['ONE.txt']]],
])('a rename by case leaves no ghost when it is told as %s', async (_name, batches) => {
  const { watchers } = await watchByHand(caseBlindFolder());
  renameSync(join(root, 'assets/a/one.txt'), join(root, 'assets/a/ONE.txt'));
  for (const names of batches) {
    watchers[0](names.map((name) => `assets/a/${name}`));
    await live.open();
  }
  expect([...(await live.open()).files.keys()].sort()).toEqual([
    'assets/a/ONE.txt',
    'assets/a/deep/two.txt',
    'pack.mcmeta',
  ]);
});

test('a new file that is at once renamed by case is there once', async () => {
  const { watchers } = await watchByHand(caseBlindFolder());
  write('assets/a/new.txt', 'new');
  watchers[0](['assets/a/New.txt', 'assets/a/new.txt']);
  expect(await contentsOf(await live.open())).toEqual({ ...FIRST, 'assets/a/new.txt': 'new' });
});

test('a cover has its files under their real names', async () => {
  write('Pack.png', 'icon');
  expect(await contentsOf(await coverOf(caseBlindFolder()))).toEqual({ 'Pack.png': 'icon', 'pack.mcmeta': '{}' });
});

test('events that come together are one change', async () => {
  const { watchers, scans, told } = await watchByHand();
  const paths = ['assets/a/one.txt', 'assets/a/deep/two.txt'];
  for (const path of [...paths, ...paths]) {
    write(path, 'saved');
    watchers[0]([path]);
  }
  await told;
  expect(scans).toEqual([paths]);
});

describe.each([
  ['empty', (path) => write(path, '')],
  ['cut off', (path) => write(path, 'the first half')],
  ['moved away', (path) => rmSync(join(root, path))],
])('a file that is %s', (_name, beginSave) => {
  const path = 'assets/a/stone.png';
  const wholePng = (pixels) => `${pixels} IEND....`;

  /** Begins a save, with the clock in the test's hands. */
  async function halfSaved() {
    write(path, wholePng('old'));
    const { watchers } = await watchByHand();
    await contentsOf(await live.open());
    const listener = vi.fn();
    live.listen(listener);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    /** Resolves once the folder has looked at the file, and has either told of it or begun to wait. */
    async function notice() {
      watchers[0]([path]);
      vi.advanceTimersToNextTimer();
      while (listener.mock.calls.length + vi.getTimerCount() === 0) await setImmediate();
    }
    beginSave(path);
    await notice();
    return { listener, notice };
  }

  test('is told of once, as soon as the save is complete', async () => {
    const { listener, notice } = await halfSaved();
    expect(listener).not.toHaveBeenCalled();
    write(path, wholePng('new'));
    await notice();
    expect(listener).toHaveBeenCalledOnce();
    vi.runAllTimers();
    expect(listener).toHaveBeenCalledOnce();
  });

  test('is told of as it is, if no more comes in 300 ms', async () => {
    const { listener } = await halfSaved();
    vi.advanceTimersByTime(299);
    expect(listener).not.toHaveBeenCalled();
    vi.advanceTimersByTime(1);
    expect(listener).toHaveBeenCalledOnce();
  });
});

test('polling looks at the newest file every time, and at the others in turn', async () => {
  for (let at = 0; at < 400; at++) write(`assets/many/${at}.txt`, 'old');
  utimesSync(join(root, 'assets/many/200.txt'), 4e9, 4e9);
  const index = new FolderIndex(folder());
  await index.rescan(['assets']);
  const [looks, third] = [[], deferred()];
  const scan = async (paths) => {
    if (looks.push(paths) === 3) third.resolve();
    return [];
  };
  const poll = pollFolder({ scan }, index, { onChange() {}, walk: async () => {} });
  await third.promise;
  poll.stop();
  expect(looks.map((paths) => [paths[0], paths.length < 200])).toEqual(Array(3).fill(['assets/many/200.txt', true]));
  expect(new Set(looks.flat()).size).toBe(402);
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
