import { expect, test } from 'vitest';
import { BLOCKS as DRAWN_BLOCKS } from '../../../packs/art/blocks/catalogue.ts';
import { blockOf } from '../../core/blocks/registry.ts';
import { BUILT_IN_BIOMES } from '../biomes.ts';
import { ChunkMap } from '../chunk-map.ts';
import { blocksBetween, MIN_Y, SEA_LEVEL, type Vec3, WORLD_RADIUS } from '../coordinates.ts';
import { bodyAt, stepBody } from '../physics.ts';
import { otherHalf, wholeOf } from '../placement/pairs.ts';
import { generateChunk } from './generate.ts';
import { columnAt } from './landscape.ts';
import { randomAt } from './noise.ts';
import { REGIONS } from './regions.ts';
import { DEFAULT_SEED, SPAWN } from './spawn.ts';
import { TREE_REACH, TREES } from './trees.ts';

function around(seed: number, places: Iterable<Vec3>): ChunkMap {
  const world = new ChunkMap();
  for (const [x, , z] of places) world.add(generateChunk(seed, x, z));
  return world;
}

const survey = [...blocksBetween([-40, 0, -40], [40, 0, 40])].map(([x, , z]) => ({
  chunk: [x * 4, 0, z * 4] as const,
  ...columnAt(DEFAULT_SEED, x * 64, z * 64),
}));
const home = around(DEFAULT_SEED, blocksBetween([-2, 0, -2], [1, 0, 1]));

test('a chunk depends on the seed and its place alone', () => {
  const first = generateChunk(5, 40, -31);
  generateChunk(5, 41, -31);
  expect(generateChunk(5, 40, -31)).toEqual(first);
  expect(generateChunk(6, 40, -31)).not.toEqual(first);
});

test('the land has every biome, deep sea and high mountains', () => {
  const biomes = new Set(survey.map(({ region }) => BUILT_IN_BIOMES[REGIONS[region].biome]));
  expect(biomes).toEqual(new Set(BUILT_IN_BIOMES));
  const heights = survey.map(({ height }) => height);
  expect(Math.min(...heights)).toBeLessThan(SEA_LEVEL - 12);
  expect(Math.max(...heights)).toBeGreaterThan(120);
});

test('the built-in art has every block of the spawn and of each biome', () => {
  const samples = Object.keys(REGIONS).flatMap((name) => survey.filter(({ region }) => region === name).slice(0, 3));
  const wild = around(
    DEFAULT_SEED,
    samples.map(({ chunk }) => chunk),
  );
  const states = new Set(Object.values(REGIONS).flatMap(({ grasses, flowers }) => [...grasses, ...flowers]));
  for (const { sections } of [...home.chunks(), ...wild.chunks()]) {
    for (const section of sections) {
      for (const state of typeof section.states === 'number' ? [section.states] : section.states) states.add(state);
    }
  }
  const used = new Set([...states].map((state) => blockOf(state).path));
  const drawn = new Set(['air', ...DRAWN_BLOCKS.map(({ name }) => name)]);
  expect([...used].filter((path) => !drawn.has(path))).toEqual([]);
  expect([...used]).toEqual(expect.arrayContaining(['oak_door', 'glass_pane', 'torch', 'deepslate_diamond_ore']));
});

test('no tree outgrows the reach within which chunks look for trees', () => {
  let reach = 0;
  for (const grow of Object.values(TREES)) {
    for (let seed = 0; seed < 40; seed++) {
      grow(
        (dx, _, dz) => {
          reach = Math.max(reach, Math.abs(dx), Math.abs(dz));
        },
        randomAt(seed, 0, 0),
      );
    }
  }
  expect(reach).toBe(TREE_REACH);
});

test('no door or tall plant lacks its other half', () => {
  const halves = [...blocksBetween([-32, 60, -32], [31, 85, 31])].filter((at) => otherHalf(at, home.getState(...at)));
  expect(halves.length).toBeGreaterThan(20);
  expect(halves.filter((at) => wholeOf(home, at).length < 2)).toEqual([]);
});

test.each([DEFAULT_SEED, 7])('in world %i a new player stands on the ground, and can walk down the path', (seed) => {
  const world = around(seed, blocksBetween([0, 0, -1], [0, 0, 1]));
  const intent = { forward: 0, right: 0, jump: false, sneak: false, sprint: false, yaw: 180 };
  let body = bodyAt([SPAWN.x, SPAWN.y, SPAWN.z], false);
  for (let tick = 0; tick < 5; tick++) body = stepBody(world, body, intent);
  expect(body.position).toEqual([SPAWN.x, SPAWN.y, SPAWN.z]);
  for (let tick = 0; tick < 90; tick++) body = stepBody(world, body, { ...intent, forward: 1 });
  expect(body.position[2]).toBeLessThan(0);
});

test('there is ground at the edge of the world', () => {
  const edge = around(1, [[(WORLD_RADIUS >> 4) - 1, 0, -(WORLD_RADIUS >> 4)]]);
  expect(blockOf(edge.getState(WORLD_RADIUS - 1, MIN_Y, -WORLD_RADIUS)).path).toBe('bedrock');
});
