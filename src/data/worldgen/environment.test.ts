import { expect, test } from 'vitest';
import { findVersion } from '../../core/versions.ts';
import { filesOf } from '../../packs/testing/files-of.ts';
import { dataOfJar } from '../built-in.ts';
import { loadData } from '../load-data.ts';
import { compile, dataOf, load } from '../testing/data-of.ts';

const biome = (water_color, rest) => ({
  temperature: 1,
  downfall: 0,
  has_precipitation: true,
  effects: { water_color, ...rest },
});
const DIMENSION = { ambient_light: 0, has_skylight: true, has_ceiling: false };
const track = (rest) => ({
  period_ticks: 100,
  tracks: { 'visual/sky_color': { keyframes: [{ ticks: 5, value: '#010203' }], ...rest } },
});
const inData = (files) =>
  filesOf(Object.fromEntries(Object.entries(files).map(([path, file]) => [`data/minecraft/${path}`, file])));

test("a dimension type has its attributes, and its timelines' tracks in the tag's order", async () => {
  const attributes = {
    'visual/cloud_color': '#cc102030',
    'minecraft:visual/fog_end_distance': { modifier: 'multiply', argument: 0.5 },
    'gameplay/water_evaporates': true,
  };
  const { data, problems } = await dataOf({
    'dimension_type/mine.json': { ...DIMENSION, attributes, skybox: 'end', timelines: '#mine' },
    'tags/timeline/mine.json': { values: ['b', 'a'] },
    'timeline/a.json': track({ modifier: 'multiply' }),
    'timeline/b.json': track({ ease: 'in_sine' }),
  });
  const mine = data.environment.dimensions['minecraft:mine'];
  expect(problems).toEqual([]);
  expect(mine.attributes).toEqual({
    cloud_color: ['override', [16, 32, 48, 204]],
    fog_end_distance: ['multiply', [0.5]],
  });
  expect(mine).toMatchObject({
    isOld: false,
    skybox: 'end',
    tracks: [{ ease: 'in_sine', period: 100, keyframes: [[5, [1, 2, 3, 255]]] }, { modifier: 'multiply' }],
  });
});

test.each([
  [{ modifier: 'minimum' }, 'modifier'],
  [{ ease: 'sudden' }, 'ease'],
  [{ keyframes: [] }, 'keyframes'],
  [{ keyframes: [{ ticks: 101, value: 0 }] }, 'ticks'],
  [{ keyframes: [9, 8].map((ticks) => ({ ticks, value: 0 })) }, 'ticks'],
  [{ keyframes: [{ ticks: 1, value: 'blue' }] }, 'value'],
])('a timeline with %j is named and left out', async (fault, field) => {
  const { data, problems } = await load([{ 'timeline/bad.json': track(fault) }]);
  expect(problems).toMatchObject([
    { severity: 'error', path: 'data/minecraft/timeline/bad.json', message: expect.stringContaining(field) },
  ]);
  expect(data.timelines.size).toBe(0);
});

test("a stripped jar's biomes and dimension types replace ours at the next reload, and nothing else of it does", async () => {
  const ours = await inData({ 'worldgen/biome/swamp.json': biome(1), 'worldgen/biome/plains.json': biome(2) });
  const jar = await inData({
    'worldgen/biome/swamp.json': biome(3, { sky_color: 4 }),
    'tags/worldgen/biome/has_closer_water_fog.json': { values: ['swamp'] },
    'dimension_type/the_nether.json': { ...DIMENSION, ultrawarm: true, effects: 'the_nether', fixed_time: 18_000 },
    'recipe/old.json': '{',
  });
  const mixed = dataOfJar({ files: jar, version: findVersion('1.21.4') }, ours).files;
  async function open(files, color, previous) {
    const mine = await inData({ 'worldgen/biome/plains.json': biome(color) });
    const packs = [
      { id: 'vanilla', layers: [{ files }] },
      { id: 'mine', layers: [{ files: mine }] },
    ];
    return loadData({ packs, compile, previous });
  }
  const waters = ({ data }) => Object.values(data.environment.biomes).map(({ waterColor }) => waterColor);

  const reloaded = await open(ours, 6, await open(ours, 5));
  expect(waters(reloaded)).toEqual([5, 1]);
  const swapped = await open(mixed, 6, reloaded);
  expect([waters(swapped), swapped.problems]).toEqual([[6, 3], []]);
  expect(swapped.data.environment).toMatchObject({
    biomes: {
      'minecraft:swamp': {
        attributes: { sky_color: ['override', [0, 0, 4, 255]], water_fog_end_distance: ['multiply', [0.85]] },
      },
    },
    dimensions: { 'minecraft:the_nether': { isOld: true, skybox: 'none', isEvenlyLit: true, fixedTime: 18_000 } },
  });
  expect(waters(await open(ours, 6, swapped))).toEqual([6, 1]);
});
