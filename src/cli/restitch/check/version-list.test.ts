import { expect, test } from 'vitest';
import { findVersion } from '../../../core/versions.ts';
import { parseVersions } from './version-list.ts';

const parse = (...texts) =>
  parseVersions(texts, [findVersion('1.21.5')])
    .map(({ id }) => id)
    .join(' ');

test.each([
  [['26.1, 1.20.1', 'declared', '26.1'], '1.20.1 1.21.5 26.1'],
  [['1.20.1..1.20.4'], '1.20.1 1.20.2 1.20.4'],
  [['1.21.8-1.21.11'], '1.21.8 1.21.9 1.21.11'],
  [['26.1..'], '26.1 26.2 26.3'],
  [['..1.20.2'], '1.20 1.20.2'],
])('%j is %s', (texts, expected) => {
  expect(parse(...texts)).toBe(expected);
});

test('what is no version or range is refused', () => {
  expect(() => parse('26.1..1.20')).toThrow('older version first');
  for (const text of ['1.20,', '1.20..9', 'latest']) expect(() => parse(text)).toThrow('There is no version');
});
