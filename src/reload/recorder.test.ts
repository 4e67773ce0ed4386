import { expect, test } from 'vitest';
import { MOST_ALIKE } from '../core/limits.ts';
import { Recorder } from './recorder.ts';

test('a flood of one problem in one file is cut off, and hides no other', () => {
  const recorder = new Recorder({});
  const problem = { severity: 'error', code: 'a/b', pack: 'mine', path: 'a.json', message: 'Bad.' };
  for (let count = 0; count < 2 * MOST_ALIKE; count++) recorder.report(problem);
  const others = [{ path: 'b.json' }, { code: 'a/c' }, { pack: 'top' }].map((change) => ({ ...problem, ...change }));
  for (const other of others) recorder.report(other);
  const last = { ...problem, message: 'Bad. Further ones in this file are not listed.' };
  expect(recorder.problems.slice(MOST_ALIKE - 2)).toEqual([problem, last, ...others]);
});
