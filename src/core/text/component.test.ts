import { expect, test } from 'vitest';
import { textComponentFault } from './component.ts';

test.each([
  [''],
  [{ text: '' }],
  [['a', { text: 'b', color: '#FfAa00', extra: ['c'] }]],
  [{ translate: 'key', with: [1, true, { text: 'x' }] }],
  [{ text: 'a', color: null, unknown: 1 }],
])('%j is a text component', (value) => {
  expect(textComponentFault(value)).toBeUndefined();
});

test.each([
  [[], 'must not be empty'],
  [7, 'found 7'],
  [undefined, 'found nothing'],
  [{ color: 'red' }, '"text" or "translate"'],
  [{ text: 'a', color: 'orange' }, '"orange" is no colour'],
  [{ text: 'a', bold: 'true' }, '"bold" must be true or false'],
  [{ text: 'a', extra: [] }, '"extra" must be a list'],
  [{ translate: 'a', with: 'b' }, '"with" must be a list'],
  [['a', { text: 'b', extra: [null] }], 'found null'],
])('%j is refused: %s', (value, cause) => {
  expect(textComponentFault(value)).toContain(cause);
});
