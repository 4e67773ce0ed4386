import { expect, test } from 'vitest';
import { LISTENERS } from './listeners.ts';

test('the list has every listener', () => {
  const modules = import.meta.glob<object>('./*/*listener{,s}.ts', { eager: true });
  const exported = Object.values(modules).flatMap(Object.values);
  const listeners = exported
    .flatMap((value) => (value?.prepare ? value : Object.values(value)))
    .filter((value) => value?.prepare);
  expect(new Set(LISTENERS)).toEqual(new Set(listeners));
});

test('no two listeners mean different tasks by one name', () => {
  const tasks = LISTENERS.flatMap(({ tasks = {} }) => Object.entries(tasks));
  expect(new Map(tasks).size).toBe(new Set(tasks.map(([, task]) => task)).size);
});

test('outside their folder, the waypoint styles are named by the list and by what draws them', () => {
  const sources = import.meta.glob<string>(['../**/*.{ts,tsx}', '!**/*.test.ts', '!./waypoints/**'], {
    eager: true,
    query: '?raw',
    import: 'default',
  });
  const importers = Object.keys(sources).filter((path) =>
    /from '\S*waypoints\/(listener|style|tasks)\.ts'/.test(sources[path]),
  );
  expect(importers.sort()).toEqual([expect.stringMatching(/^\.\.\/(ui|render|client)\//), './listeners.ts']);
});
