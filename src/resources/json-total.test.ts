import { expect, test } from 'vitest';
import { LayeredMap } from '../core/layered-map.ts';
import { openSnapshot } from './open-snapshot.ts';
import { inlineMatcher } from './testing/snapshot-of.ts';

const MiB = 2 ** 20;
const entry = (name, size) => [`assets/a/${name}`, { path: `assets/a/${name}`, size, key: `${size}` }];

test('JSON adds up over the packs, by their indexes alone, in a warm reload as in a cold one', async () => {
  const half = LayeredMap.of(new Map(Array.from({ length: 16 }, (_, n) => entry(`${n}.json`, 32 * MiB))));
  const open = (changes, previous) => {
    const packs = Object.entries({ low: half, top: half.with(changes) }).map(([id, files]) => ({
      id,
      layers: [{ files: { files, read: () => Promise.reject(new Error('No file may be read.')) } }],
    }));
    return openSnapshot({ packs, tree: 'assets', match: inlineMatcher, previous });
  };
  const uncounted = [entry('large.png', 100 * MiB), entry('refused.json', 65 * MiB)];
  const atLimit = await open(uncounted);
  const problem = {
    code: 'json/too-much',
    pack: 'top',
    path: 'assets/a/7.json',
    message: expect.stringMatching(/1 GiB/),
  };
  const grown = entry('7.json', 32 * MiB + 1);
  for (const previous of [undefined, atLimit]) await expect(open([grown], previous)).rejects.toMatchObject({ problem });
  expect((await open([grown, ['assets/a/0.json', undefined]], atLimit)).get('a:7.json').size).toBe(32 * MiB + 1);
});
