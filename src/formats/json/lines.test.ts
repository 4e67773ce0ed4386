import fc from 'fast-check';
import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { expect, test } from 'vitest';
import { seeded } from '../../packs/testing/fuzz.ts';
import { LineIndex } from './lines.ts';

function pathsIn(value, path = []) {
  const members = value && typeof value === 'object' ? Object.entries(value) : [];
  return [
    path,
    ...members.flatMap(([key, each]) => pathsIn(each, [...path, Array.isArray(value) ? Number(key) : key])),
  ];
}

test("every value's line is the one that another parser finds, whatever ends the lines", () => {
  const lineEnd = fc.constantFrom('\n', '\r\n', '\r', '', ' \n\n');
  const agrees = fc.property(fc.jsonValue(), lineEnd, (value, end) => {
    const text = `\n${JSON.stringify(value, null, 1).replaceAll('\n', end)}`;
    const [index, tree] = [new LineIndex(text), parseTree(text)];
    for (const path of pathsIn(value).reverse()) {
      const { offset } = findNodeAtLocation(tree, path);
      const line = text.slice(0, offset).split(/\r\n|\r|\n/).length;
      expect([index.lineOf(path), index.lineOf([...path, 1e9])]).toEqual([line, line]);
    }
  });
  fc.assert(agrees, seeded(300));
});

test('the last of two equal keys counts, however it is spelled', () => {
  expect(new LineIndex('{"a": [1],\n"\\u0061"\n: [\n2]}').lineOf(['a', 0])).toBe(4);
});
