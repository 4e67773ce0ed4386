import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compileJavaRegex } from '../java-regex.ts';
import { matchesBounded } from './bounded.ts';

const regexOf = (pattern) => compileJavaRegex(pattern, 'whole').regex;

const { pattern } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3, depthSize: 'small' },
    fc.constantFrom('a', 'b', '.', '[^a]', '[\\w&&[^b]]', '\\p{Lu}', '\\s', '\\(', '\\b', '$', '😀', '(a|b)\\1'),
    fc
      .tuple(fc.constantFrom('(', '(?i:', '(?>', '(?=', '(?!', '(?<=', '(?<!'), tie('pattern'))
      .map(([opening, inner]) => `${opening}${inner})`),
  ),
  pattern: fc
    .array(fc.tuple(tie('atom'), fc.constantFrom('', '', '|', '*', '+', '?', '*?', '++', '{2}', '{1,2}?', '{1,}')), {
      maxLength: 3,
    })
    .map((terms) => terms.flat().join('')),
}));

test('it agrees with RegExp', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'a', 'b', 'A', ' ', '('), maxLength: 4 });
  const agrees = fc.property(pattern, fc.array(text, { minLength: 8, maxLength: 8 }), (source, texts) => {
    const regex = regexOf(source);
    fc.pre(regex !== undefined);
    expect(texts.map((each) => matchesBounded(regex, each))).toEqual(texts.map((each) => regex.test(each)));
  });
  fc.assert(agrees, { numRuns: 1000, seed: 1 });
});

test.each(['(a|aa)+b', '(.*)*b', '(\\w+\\s?)+b', `${'.*'.repeat(12)}b`, '(){2000000000}b', `${'(|)'.repeat(60)}b`])(
  '%s comes to an end on a long name',
  (source) => expect(matchesBounded(regexOf(source), 'a'.repeat(256))).toBe(false),
);

test('a plain pattern has steps enough for the longest name', () => {
  expect(matchesBounded(regexOf('(?i).*gold.*(bar|ingot)s?.*'), `Gold bars ${'x'.repeat(246)}`)).toBe(true);
});
