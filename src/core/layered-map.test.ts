import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LayeredMap } from './layered-map.ts';

test('versions hold and report what plain maps would, across merges of their edits', () => {
  const change = fc.tuple(fc.nat(900).map(String), fc.option(fc.nat(2), { nil: undefined }));
  const batches = fc.array(fc.array(change, { maxLength: 500, size: 'max' }), { minLength: 1, maxLength: 8 });
  fc.assert(
    fc.property(batches, (edits) => {
      const history = [{ version: LayeredMap.of(), plain: new Map() }];
      for (const batch of edits) {
        const plain = new Map(history.at(-1).plain);
        for (const [key, value] of batch) value === undefined ? plain.delete(key) : plain.set(key, value);
        history.push({ version: history.at(-1).version.with(batch), plain });
      }
      const last = history.at(-1);
      for (const { version, plain } of history) {
        expect([...version].sort()).toEqual([...plain].sort());
        expect(version.size).toBe(plain.size);
        const keys = new Set([...plain.keys(), ...last.plain.keys()]);
        const differing = [...keys].filter((key) => plain.get(key) !== last.plain.get(key));
        expect(last.version.changedSince(version).sort()).toEqual(differing.sort());
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('a change that changes nothing gives the same map', () => {
  const map = LayeredMap.of(new Map([['a', 1]]));
  expect(
    map.with([
      ['a', 1],
      ['b', undefined],
    ]),
  ).toBe(map);
});
