import { mkdirSync, mkdtempSync, renameSync, rmSync, watch, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';

vi.mock('node:fs', async (original) => {
  const watcher = { on: () => watcher, close() {} };
  return { ...(await original()), watch: vi.fn(() => watcher) };
});

// The module chooses its way as it loads, and test files share modules, so this is a copy. The test speaks for Windows' watchers.
const { platform } = process;
Object.defineProperty(process, 'platform', { value: 'win32' });
const { watchEntry, watchTree } = await import('./watch-tree.ts?windows').finally(() =>
  Object.defineProperty(process, 'platform', { value: platform }),
);

let home: string;
const soon = (check) => vi.waitFor(check, { timeout: 30_000 });

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'restitch-watch-'));
  watch.mockClear();
  return () => rmSync(home, { recursive: true });
});

test("on Windows only a pack's root is held open, and saves and a move are told all the same", async () => {
  const root = join(home, 'pack');
  mkdirSync(join(root, 'assets'), { recursive: true });
  const told = [];
  const onChange = (change) => told.push(change);
  const { ready, stop } = watchTree({ root, directories: ['assets'], directoriesBelow: (path) => [path], onChange });
  onTestFinished(stop);
  await ready;
  for (const name of ['.git\\index', 'assets', 'assets\\a\\one.txt']) watch.mock.calls[0].at(-1)('change', name);
  await soon(() => expect(told).toEqual([['assets', 'assets/a/one.txt']]));
  expect(watch.mock.calls).toEqual([[root, { recursive: true }, expect.any(Function)]]);
  renameSync(root, join(home, 'renamed'));
  await soon(() => expect(told).toContain('unknown'));
});

test('on Windows an archive is watched with nothing held open', async () => {
  const path = join(home, 'pack.zip');
  writeFileSync(path, 'one');
  const onChange = vi.fn();
  onTestFinished(watchEntry(path, onChange).stop);
  writeFileSync(`${path}.tmp`, 'two');
  renameSync(`${path}.tmp`, path);
  await soon(() => expect(onChange).toHaveBeenCalledTimes(1));
  rmSync(path);
  await soon(() => expect(onChange).toHaveBeenCalledTimes(2));
  expect(watch).not.toHaveBeenCalled();
});
