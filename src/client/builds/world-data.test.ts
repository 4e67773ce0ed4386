import { expect, test } from 'vitest';
import { LATEST_VERSION } from '../../core/versions.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { zipOf } from '../../packs/testing/zip-of.ts';
import { worldData } from './world-data.ts';

const META = JSON.stringify({ pack: { description: '', pack_format: 48 } });
const BIOME = JSON.stringify({ temperature: 1, downfall: 0, has_precipitation: false, effects: { water_color: 255 } });
const PAINTING = JSON.stringify({ asset_id: 'moon:earth', width: 2, height: 1 });
const base = async () => ({
  files: await filesOf({ 'data/minecraft/worldgen/biome/plains.json': BIOME }),
  version: LATEST_VERSION,
});

function worldWith(packs) {
  return {
    info: { packs: Object.keys(packs).map((name) => ({ tree: 'data', name, path: `datapacks/${name}` })) },
    readPack: async ({ name }) =>
      packs[name] instanceof Uint8Array ? packs[name] : zipOf({ 'pack.mcmeta': META, ...packs[name] }),
  };
}

test("a world's biomes and variants lie over the base's, and a bad file costs only itself", async () => {
  const moon = {
    'data/moon/worldgen/biome/crater.json': BIOME,
    'data/moon/worldgen/biome/broken.json': '{}',
    'data/moon/painting_variant/earth.json': PAINTING,
    'data/moon/loot_table/unread.json': 'no JSON',
  };
  const data = await worldData(worldWith({ moon, 'torn.zip': new Uint8Array(99) }), base);
  expect(Object.keys(data.environment.biomes).sort()).toEqual(['minecraft:plains', 'moon:crater']);
  expect(Object.keys(data.registries.painting_variant)).toEqual(['moon:earth']);
  expect(data.packs).toEqual(['moon']);
  expect(data.faults).toEqual([expect.stringContaining('datapacks/torn.zip'), expect.stringContaining('broken.json')]);
});

test('packs that decide no looks do not have the base read', async () => {
  const world = worldWith({ game: { 'data/game/function/tick.mcfunction': 'say hi' } });
  expect(await worldData(world, () => Promise.reject(new Error('asked')))).toBeUndefined();
});
