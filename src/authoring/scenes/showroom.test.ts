import { expect, test } from 'vitest';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import { BASE, modelAssets, only } from '../../assets/models/testing/model-packs.ts';
import { stateName } from '../../core/blocks/state-names.ts';
import { pickBlock } from '../../world/pick.ts';
import { lookVector } from '../../world/pose.ts';
import { floorPlanOf, sceneOf } from './floor-plan.ts';
import { stageScene } from './stage-scene.ts';
import { Visitor } from './visitor.ts';

const mine = { 'blockstates/oak_stairs.json': only('stone'), 'assets/mod/blockstates/lamp.json': only('dirt') };
const assets = await modelAssets({ vanilla: BASE, mine });
const staged = async (plan) => stageScene(sceneOf(plan, await blockCatalogOf(assets)), assets);

test('every state has a place of its own, in a chunk that is drawn', async () => {
  const { exhibits, entrance } = await floorPlanOf({ kind: 'states', block: 'minecraft:oak_stairs' }, assets);
  const { world } = await staged({ exhibits, entrance });
  const places = exhibits.map(({ position }) => position);
  expect(new Set(places.map((place) => stateName(world.getState(...place)))).size).toBe(80);
  expect(places.every(([x, , z]) => world.hasNeighbours(x >> 4, z >> 4))).toBe(true);
});

test.each([
  { kind: 'all' },
  { kind: 'pack', pack: 'mine' },
  { kind: 'states', block: 'mod:lamp' },
  { kind: 'wall', block: 'mod:lamp', state: 0 },
])('the entrance to a show of kind $kind points at an exhibit', async (show) => {
  const { exhibits, entrance } = await floorPlanOf(show, assets);
  const { world } = await staged({ exhibits, entrance });
  const eye = [entrance.x, entrance.y, entrance.z];
  const hit = pickBlock(world, eye, lookVector(entrance.yaw, entrance.pitch), 24);
  expect(exhibits.map(({ position }) => position)).toContainEqual(hit?.block);
});

test('a visitor who faces south has the west to the right, and flies level', () => {
  const visitor = new Visitor({ x: 0, y: 0, z: 0, yaw: 0, pitch: 60 });
  visitor.advance(0);
  visitor.move({ forward: 1, right: 1, jump: false, sneak: false, sprint: false });
  const { x, y, z } = visitor.advance(100);
  expect([x, y, z].map(Math.sign)).toEqual([-1, 0, 1]);
});
