import { expect, test } from 'vitest';
import { compileJavaRegex } from './java-regex.ts';

function regexOf(pattern: string, extent?: 'whole') {
  const result = compileJavaRegex(pattern, extent);
  if (result.kind !== 'regex') throw new Error(result.reason);
  return result.regex;
}

test.each([
  ['stone', 'block/redstone_ore', 'Stone'],
  ['^(?!keep/).*\\.json$', 'drop/a.json', 'keep/a.json'],
  ['a\\-b\\_c', 'a-b_c', 'abc'],
  ['\\Qa.b\\E+$', 'a.bb', 'axb'],
  ['a(?i)b(?-i)c', 'aBc', 'aBC'],
  ['(?i:[A-C])d', 'bd', 'bD'],
  ['^[a-z&&[^aeiou]]+$', 'xyz', 'xaz'],
  ['^[]a]+}$', ']a}', 'b}'],
  ['^[\\w-.]+$', 'a-.', 'a/'],
  ['^\\p{Lower}\\P{Alpha}\\pL$', 'a1é', 'aaé'],
  ['^a++ab|^c', 'c', 'aaab'],
  ['^(?>a|ab)c', 'ac', 'abc'],
  ['^(?>x*)(a|b)\\1$', 'xbb', 'xab'],
  ['(?<d>\\d)\\k<d>', '11', '12'],
  ['(?x) a b # note', 'ab', 'a b'],
  ['\\Aa\\z', 'a', 'a\n'],
  ['a$', 'a\n', 'a\nb'],
  ['^a{2}{3}$', 'aa', 'aaaaaa'],
  ['\\0141\\x62\\u0063\\x{64}', 'abcd', 'abc'],
])('%s finds %j but not %j', (pattern, hit, miss) => {
  expect([hit, miss].map((text) => regexOf(pattern).test(text))).toEqual([true, false]);
});

test('a whole match covers every alternative', () => {
  expect(['a', 'b', 'ab'].map((text) => regexOf('a|b', 'whole').test(text))).toEqual([true, true, false]);
});

test.each([
  '*.png',
  'a**',
  '(a',
  'a)',
  '[a',
  '[]',
  '[z-a]',
  'a{',
  'a{,2}',
  'a{3,2}',
  'a\\',
  '\\y',
  '\\p{Nope}',
  '(?P<a>b)',
  '\\X(',
])('%s is invalid in Java', (pattern) => expect(compileJavaRegex(pattern).kind).toBe('invalid'));

test.each(['\\X', '\\p{InGreek}', '(?U)\\w', '(a)?\\1', '\\N{DIGIT ONE}', `${'('.repeat(300)}${')'.repeat(300)}`])(
  '%s is valid, but not previewed',
  (pattern) => expect(compileJavaRegex(pattern).kind).toBe('unsupported'),
);
