import { expect, test } from 'vitest';
import { BASE, modelAssets, only } from '../../assets/models/testing/model-packs.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { stageScene } from './stage-scene.ts';

const lamp = { variants: { 'lit=false': { model: 'block/stone' }, 'lit=true': { model: 'block/dirt' } } };
const mine = { 'assets/mod/blockstates/lamp.json': lamp, 'assets/mod/blockstates/plain.json': only('dirt') };
const assets = await modelAssets({ vanilla: BASE, mine });
const camera = { x: 0.5, y: 0.5, z: 0.5, yaw: 0, pitch: 0 };
const stage = (scene) => stageScene({ camera, ...scene }, assets);

test('a box is filled across chunks, and a later block replaces an earlier one with its data', async () => {
  const { world, blockEntities } = await stage({
    blocks: [
      { state: 'white_banner', at: [16, 0, 0], to: [-1, 0, 0], data: { patterns: [] } },
      { state: 'stone', at: [0, 0, 0], to: [15, 0, 0] },
    ],
  });
  const banner = 'minecraft:white_banner[rotation=0]';
  const row = [-2, -1, 0, 16].map((x) => stateName(world.getState(x, 0, 0)));
  expect(row).toEqual(['minecraft:air', banner, 'minecraft:stone', banner]);
  expect([...blockEntities.keys()]).toEqual(['-1,0,0', '16,0,0']);
  expect([-1, 0, 1].every((x) => world.hasNeighbours(x, 0))).toBe(true);
});

test('a scene is lit as a world is, unless it is full bright', async () => {
  const blocks = [
    { state: 'stone', at: [10, -2, -2], to: [20, 2, 2] },
    { state: 'air', at: [12, 0, 0], to: [18, 0, 0] },
    { state: 'torch', at: [14, 0, 0] },
  ];
  expect((await stage({ blocks })).world.getLight(17, 0, 0)).toBe(11);
  expect((await stage({ blocks, fullBright: true })).world.getLight(17, 0, 0)).toBe(0xf0);
});

test('the time, the biome and the fluid at the eye reach the frame', async () => {
  const staged = await stage({ time: 49_000, biome: 'minecraft:desert', blocks: [{ state: 'water', at: [0, 0, 0] }] });
  expect(staged).toMatchObject({ day: 2, dayTime: 1000, eyeFluid: 'water' });
  expect(staged.world.biomeAt(0, 0).name).toBe('minecraft:desert');
});

test("a mod's block has the model of its state", async () => {
  const names = ['mod:lamp[lit=false]', 'mod:lamp[lit=true]', 'mod:plain'];
  const { blockEntities } = await stage({ blocks: names.map((state, x) => ({ state, at: [x, 0, 0] })) });
  const sprites = [...blockEntities.values()].map(({ pieces }) => pieces[0].skin.sprite);
  expect(sprites).toEqual(['minecraft:block/stone', 'minecraft:block/dirt', 'minecraft:block/dirt']);
});

test.each([
  [{ blocks: [{ state: 'stoen', at: [0, 0, 0] }] }, "Unknown block 'stoen'"],
  [{ blocks: [{ state: 'mod:lamp[lit=maybe]', at: [0, 0, 0] }] }, 'is no state of its block'],
  [{ blocks: [{ state: 'stone', at: [0, 400, 0] }] }, 'stone is at 0, 400, 0'],
  [{ blocks: [{ state: 'stone', at: [0, 0, 0], to: [0.5, 0, 0] }] }, 'stone is at 0.5, 0, 0'],
  [{ blocks: [{ state: 'stone', at: [0, 0, 0], to: [9999, 0, 9999] }] }, 'at most 2097152 blocks'],
  [{ biome: 'minecraft:moon' }, "Unknown biome 'minecraft:moon'"],
  [{ dimension: 'minecraft:moon' }, "Unknown dimension 'minecraft:moon'"],
  [{ rain: 2 }, 'rain must be a number from 0 to 1'],
  [{ camera: { x: 0 } }, 'needs a camera'],
])('%j is refused', async (scene, cause) => {
  await expect(stage(scene)).rejects.toThrow(cause);
});
