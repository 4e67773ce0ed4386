import { expect, test } from 'vitest';
import { folderOf, worldOf } from '../../formats/builds/testing/makers.ts';
import { openBuild } from './open-build.ts';
import { withOpenView } from './open-view.ts';

test('a place that looks south at a wall is turned to the way out, unless a player looked there', async () => {
  const ring = [7, 8, 9].flatMap((x) => [7, 8, 9].map((z) => [x, 1, z, 'minecraft:stone']));
  const blocks = ring.filter(([x, , z]) => z !== 8 || x === 9);
  const build = await openBuild({ name: 'cave', folder: folderOf(worldOf({ chunks: [{ blocks }] })) });
  const place = { dimension: 'minecraft:overworld', at: [8.5, 0, 8.5], yaw: 0, pitch: 0 };
  expect((await withOpenView(build, place)).yaw).toBe(90);
  expect((await withOpenView(build, { ...place, pitch: 4 })).yaw).toBe(0);
});
