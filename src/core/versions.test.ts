import { expect, test } from 'vitest';
import { describeFormat, findVersion, firstVersionWith } from './versions.ts';

test.each([
  ['1.8.9', '1.0/0.0'],
  ['1.16.1', '5.0/5.0'],
  ['1.16.5', '6.0/6.0'],
  ['1.18.2', '8.0/9.0'],
  ['1.20.1', '15.0/15.0'],
  ['1.21.10', '69.0/88.0'],
  ['1.21.11', '75.0/94.1'],
  ['26.1.2', '84.0/101.1'],
  ['26.3', '97.1/121.0'],
  ['1.5', undefined],
  ['26.4', undefined],
  ['26.3-snapshot-9', undefined],
])('%s has the formats %s', (id, formats) => {
  const version = findVersion(id);
  expect(version && Object.values(version.formats).map(describeFormat).join('/')).toBe(formats);
});

test('a format is named after its first release, if it had one', () => {
  expect(firstVersionWith('assets', 8)?.id).toBe('1.18');
  expect(firstVersionWith('assets', 96)).toBeUndefined();
  expect(firstVersionWith('data', 0)).toBeUndefined();
});
