import { expect, test } from 'vitest';
import { withBaseline } from './baseline.ts';

const OLD = {
  severity: 'error',
  code: 'model/invalid',
  pack: 'file/a',
  path: 'a.json',
  line: 3,
  message: '"elements[1].to" is missing.',
};
const knownOf = (problems, baseline, packs = 2) =>
  withBaseline(problems, baseline, '1.21.4', packs).map(({ known }) => !!known);

test.each([
  [{ line: 30 }, true],
  [{ message: '"elements[2].to" is missing. Used by blockstate minecraft:dirt.' }, true],
  [{ severity: 'warning' }, true],
  [{ severity: 'fatal' }, false],
  [{ message: '"elements[1].from" is missing.' }, false],
  [{ path: 'b.json' }, false],
  [{ pack: 'file/b' }, false],
])('a problem that changed by %j is known: %s', (change, isKnown) => {
  expect(knownOf([{ ...OLD, ...change }], [OLD])).toEqual([isKnown]);
});

test('an entry excuses one problem, and the one that is worded like it', () => {
  expect(knownOf([{ ...OLD, message: '"elements[0].to" is missing.' }, OLD], [OLD])).toEqual([false, true]);
});

test('an absent file is told by its id', () => {
  const missing = (id, message) => ({ ...OLD, message, missing: { id } });
  expect(knownOf([missing('a:2', 'x'), missing('a:1', 'x Did you mean a:0?')], [missing('a:1', 'x')])).toEqual([
    false,
    true,
  ]);
});

test('a lone pack may be renamed, and an entry holds only for its versions', () => {
  expect(knownOf([{ ...OLD, pack: 'file/a-2.zip' }], [OLD], 1)).toEqual([true]);
  expect(knownOf([OLD], [{ ...OLD, versions: ['1.20.1'] }])).toEqual([false]);
});
