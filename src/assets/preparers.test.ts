import { expect, test } from 'vitest';
import { allPreparers } from './preparers.ts';

test('the list for a reload without a page has every preparer', () => {
  const modules = import.meta.glob<object>('./*/preparer{,s}.ts', { eager: true });
  const exported = Object.values(modules).flatMap(Object.values);
  const names = exported.filter((value) => value?.prepare).map(({ name }) => name);
  expect(names).toContain('models');
  expect(allPreparers(97).map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});
