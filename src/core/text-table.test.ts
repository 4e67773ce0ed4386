import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysIn, textIn, textTableOf } from './text-table.ts';

const text = fc.oneof(
  fc.string({ unit: fc.constantFrom('a', 'b', '\0'), maxLength: 3 }),
  fc.string({ unit: 'binary' }),
);

test('a table that crossed to another thread answers as a Map does', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(text, text)), fc.array(text), (entries, others) => {
      const map = new Map(entries);
      const table = structuredClone(textTableOf([...map.keys()], (key) => map.get(key)));
      expect(keysIn(table)).toEqual([...map.keys()].sort());
      for (const key of [...map.keys(), ...others]) expect(textIn(table, key)).toBe(map.get(key));
    }),
  );
});
