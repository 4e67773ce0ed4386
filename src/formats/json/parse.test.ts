import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import { parseJson } from './parse.ts';

const DIALECTS = ['strict', 'first-value', 'lenient'];

/** The value, or 'code:line'. */
function read(text, dialect) {
  try {
    return parseJson(typeof text === 'string' ? Buffer.from(text) : text, dialect).value;
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
    return `${error.code}:${error.line}`;
  }
}

const A = { a: 1 };

test.each([
  ['{\n// note\n"a": 1}', 'json/comment:2', 'json/comment:2', A],
  ['{/* x\ny */ "a": 1 # z\n}', 'json/comment:1', 'json/comment:1', A],
  ["{'a': 1}", 'json/syntax:1', 'json/syntax:1', A],
  ['{a: 1}', 'json/syntax:1', 'json/syntax:1', A],
  ['{"a": 1}\n}', 'json/trailing-text:2', A, 'json/trailing-text:2'],
  ['{"a": 1} // end', 'json/comment:1', A, A],
  ['{"a": 0, "a": 1}', A, A, A],
  ['\ufeff{"a": 1}\r\n', A, A, A],
  ['{\r\n"a": 1,\r\n}', 'json/trailing-comma:2', 'json/trailing-comma:2', 'json/trailing-comma:2'],
  ['[1,]', 'json/trailing-comma:1', 'json/trailing-comma:1', [1, null]],
  ['["a\tb"]', 'json/syntax:1', 'json/syntax:1', ['a\tb']],
  ['["it\\\'s"]', 'json/syntax:1', 'json/syntax:1', ["it's"]],
  ['{"a": "http://x", // y\n"b": "é,]"}', 'json/comment:1', 'json/comment:1', { a: 'http://x', b: 'é,]' }],
  ['{\n"a": 1\n"b": 2}', 'json/syntax:2', 'json/syntax:2', 'json/syntax:2'],
  [' \n', 'json/empty:1', 'json/empty:1', 'json/empty:1'],
])('%j in the three dialects', (text, ...expected) => {
  expect(DIALECTS.map((dialect) => read(text, dialect))).toEqual(expected);
});

describe.each(DIALECTS)('the %s dialect', (dialect) => {
  test('names UTF-16, with or without a mark', () => {
    const marked = Buffer.from('\ufeff{"a": 1}', 'utf16le');
    for (const bytes of [marked, marked.subarray(2), Buffer.from(marked).swap16()]) {
      expect(read(bytes, dialect)).toBe('json/encoding:1');
    }
  });

  test('takes nesting up to the limit and no deeper', () => {
    const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);
    expect(read(nested(LIMITS.jsonDepth), dialect)).toHaveLength(1);
    expect(read(nested(LIMITS.jsonDepth + 1), dialect)).toBe('json/too-deep:1');
    expect(read('['.repeat(100_000), dialect)).toBe('json/too-deep:1');
    expect(read(`["${'['.repeat(1000)}"]`, dialect)).toHaveLength(1);
  });

  test('refuses a file past the size limit', () => {
    expect(read(new Uint8Array(LIMITS.jsonBytes + 1), dialect)).toMatch('json/too-large');
  });

  test('answers any text with a value or a fault', () => {
    const token = fc.constantFrom(...'{}[]:,"\'\\\n\r\t /*#-.e01\u00a0\u2028\v', '"a"', 'true', '//', '\\u', '"a":');
    const answers = fc.property(fc.array(token, { maxLength: 12 }), (tokens) => {
      expect(read(tokens.join(''), dialect)).toBeDefined();
    });
    fc.assert(answers, { seed: 1, numRuns: 3000 });
  });
});

test('refuses millions of tiny values, but not as many numbers, or brackets in a text', () => {
  const list = (item) => `[${`${item},`.repeat(LIMITS.jsonValues)}0]`;
  for (const item of ['{}', '""']) expect(read(list(item), 'strict') === 'json/too-large:undefined').toBe(true);
  expect(read(list('0'), 'strict').length).toBe(LIMITS.jsonValues + 1);
  expect(read(`"${list('{}')}"`, 'strict').length).toBeGreaterThan(LIMITS.jsonValues);
}, 60_000);

test.each(['\n', '\r\n'])('finds the line of a value, with %j between lines', (eol) => {
  const text = ['{', '/* a', 'b */ "list": [', '1,', '{"x": 2}', '],', '"last": 0}'].join(eol);
  const document = parseJson(Buffer.from(text), 'lenient');
  const paths = [['list'], ['list', 1, 'x'], ['list', 1, 'absent'], ['last']];
  expect(paths.map((path) => document.lineOf(path))).toEqual([3, 5, 5, 7]);
});
