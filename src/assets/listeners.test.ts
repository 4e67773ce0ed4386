import { expect, test } from 'vitest';
import { LISTENERS } from './listeners.ts';

test('the list has every listener', () => {
  const modules = import.meta.glob<object>('./*/listener{,s}.ts', { eager: true });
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
