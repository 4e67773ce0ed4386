import { expect, test } from 'vitest';
import { compareIds, fileIdOf, idOfFile, parseId } from './identifier.ts';

test.each([
  ['a', 'minecraft:a'],
  [':a', 'minecraft:a'],
  ['a:', 'a:'],
  ['a:../b', 'a:../b'],
  ['A:b', undefined],
  ['a:b c', undefined],
  ['a:b:c', undefined],
  ['..:x', undefined],
  ['a/b:c', undefined],
  ['a:b\n', undefined],
])('%j parses as %s', (text, id) => expect(parseId(text)).toBe(id));

test('ids sort by path, then namespace', () => {
  expect(['a:b', 'z:a', 'a.b:a', 'a:a'].sort(compareIds)).toEqual(['a:a', 'a.b:a', 'z:a', 'a:b']);
});

test('an id and its file map to each other', () => {
  expect(fileIdOf('a:block/b', 'models', '.json')).toBe('a:models/block/b.json');
  expect(idOfFile('a:models/block/b.json', 'models', '.json')).toBe('a:block/b');
});
