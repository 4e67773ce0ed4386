import { expect, test } from 'vitest';
import { buildPacks } from './build-packs.ts';
import { stalePaths } from './pack-folder.ts';

const packs = await buildPacks();

test.each([...packs])('the %s folder holds what `npm run art` makes', async (pack, files) => {
  expect(await stalePaths(pack, files)).toEqual([]);
});
