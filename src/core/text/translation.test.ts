import { expect, test } from 'vitest';
import { formatTemplate } from './translation.ts';

test.each([
  ['%s and %s', 'a and b'],
  ['%2$s %s', 'b a'],
  ['%1$s%1$s %s', 'aa a'],
  ['100%% %s', '100% a'],
  ['no arguments', 'no arguments'],
])('%j with (a, b) is %j', (template, expected) => {
  expect(formatTemplate(template, ['a', 'b'])).toBe(expected);
});

test.each(['50% %s', '%d', '%s %s %s', '%3$s', '%0$s', '%s 5%', '%1$%'])('%j is shown raw', (template) => {
  expect(formatTemplate(template, ['a', 'b'])).toBe(template);
});

test('an argument is never read as a template, and may be 0 or empty', () => {
  expect(formatTemplate('%s|%s|%s', ['%s $&', 0, ''])).toBe('%s $&|0|');
});
