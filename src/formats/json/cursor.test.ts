import { expect, test } from 'vitest';
import { JsonCursor } from './cursor.ts';
import { parseJsonText } from './parse.ts';

const rootOf = (json) => JsonCursor.of(parseJsonText(JSON.stringify(json, null, 1), 'strict'), 'test/invalid');

test('null is absent to `given`, and a value to `optional`', () => {
  const root = rootOf({ a: null });
  expect([root.given('a'), root.given('b'), root.optional('b')]).toEqual([undefined, undefined, undefined]);
  expect(() => root.optional('a').number()).toThrow('"a" must be a number, not null.');
});

test('an integer loses its fraction before its range is checked', () => {
  expect(rootOf(15.9).integer(0, 15)).toBe(15);
  expect(() => rootOf(0.9).integer(1)).toThrow('must be at least 1, not 0.9.');
});

test.each([
  [[], (place) => place.at('c'), 'must be an object, not a list.'],
  [{}, (place) => place.filled(), 'must not be empty.'],
  ['', (place) => place.filled(), 'must not be empty.'],
  [2, (place) => place.number(0, 1), 'must be from 0 to 1, not 2.'],
  [0, (place) => place.positive(), 'must be more than 0, not 0.'],
  [1, (place) => place.oneOf(['1', '2']), 'must be one of 1, 2, not 1.'],
  [1, (place) => place.id(), 'must be an id in quotes, not 1.'],
])('a fault in %j has the code, the path and the line', (value, read, complaint) => {
  expect(() =>
    rootOf({ a: [{ b: value }] })
      .at('a')
      .list((item) => read(item.at('b'))),
  ).toThrow(expect.objectContaining({ code: 'test/invalid', line: 4, message: `"a[0].b" ${complaint}` }));
});
