import { expect, test } from 'vitest';
import { excerptOf, groupProblems } from './groups.ts';

test("a pack's causes stay together, the worst first", () => {
  const problems = ['info a x', 'warning b y', 'error a z', 'fatal b x', 'warning a z'].map((text) => {
    const [severity, pack, code] = text.split(' ');
    return { severity, pack, code, path: '', message: '' };
  });
  const groups = groupProblems(problems).map(({ pack, code, problems }) => `${pack} ${code} ${problems.length}`);
  expect(groups).toEqual(['b x 1', 'b y 1', 'a z 2', 'a x 1']);
});

test('an excerpt keeps to the file, whatever ends its lines', () => {
  const lines = (text, line) => excerptOf(text, line).map(({ number, text }) => `${number}${text}`);
  expect(lines('a\r\nb\r\nc\r\nd\r\ne', 3)).toEqual(['2b', '3c', '4d']);
  expect(lines('a\nb', 1)).toEqual(['1a', '2b']);
  expect(lines('a', 9)).toEqual([]);
  expect(excerptOf('x'.repeat(1e6), 1)[0].text.length).toBeLessThan(500);
});

test('of a minified file, the excerpt is the part with the id', () => {
  const [{ text }] = excerptOf(`${'a'.repeat(5000)}"block/lantren"${'b'.repeat(5000)}`, 1, 'block/lantren"');
  expect(text).toMatch(/^…a{99,150}"block\/lantren"b{99,150}…$/);
});
