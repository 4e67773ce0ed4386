import { beforeAll, expect, test } from 'vitest';
import { initPngInNode } from '../../formats/png/testing/init-png.ts';
import { pngOf } from '../../formats/png/testing/png-of.ts';
import { author, outlineOf } from '../testing/author.ts';
import { cloudsListener, isCloud } from './listener.ts';

const FILE = 'textures/environment/clouds.png';
const load = (png) => author([cloudsListener]).save({ mine: png ? { [FILE]: png } : {} });
const inColumn = (column) => pngOf(4, 8, (x) => (x === column ? 0xff000000 : 0));

beforeAll(initPngInNode);

test('a cell is empty below alpha 10, whatever its colour, and the pattern wraps', async () => {
  const { value } = await load(pngOf(2, 1, (x) => (x === 0 ? 0x09ffffff : 0x0a000000)));
  expect([-2, -1, 0, 1, 2].map((x) => isCloud(value, x, -5))).toEqual([false, true, false, true, false]);
});

test('an absent or corrupt image gives no clouds', async () => {
  expect(await load(undefined)).toMatchObject({ value: undefined, problems: [] });
  const { value, problems } = await load('no PNG');
  expect([value, problems.map(outlineOf)]).toEqual([undefined, [expect.stringMatching(`^error .* mine ${FILE}`)]]);
});

test('a tall image is fatal only with cloud in its first or last column', async () => {
  expect((await load(inColumn(1))).value.height).toBe(8);
  for (const column of [0, 3]) {
    await expect(load(inColumn(column))).rejects.toMatchObject({ problem: { code: 'clouds/too-tall', pack: 'mine' } });
  }
});
