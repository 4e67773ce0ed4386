import { expect, test } from 'vitest';
import { nearestJar } from './nearest-jar.ts';

const JARS = ['1.20.1', '1.21.4', '1.21.8'].map((version) => ({ id: version, version }));

test.each([
  [[46, 46], undefined, '1.21.4'],
  [[46, 46], '1.21.8', '1.21.4'],
  [[6, 6], '1.21.8', '1.20.1'],
  [[15, 64], '1.21.4', '1.21.4'],
  [[15, 64], undefined, '1.21.8'],
])('a pack for the formats %j, over %s, is ported from %s', (declared, base, from) => {
  expect(nearestJar(JARS, declared, base).id).toBe(from);
});
