import fc from 'fast-check';
import { expect, test } from 'vitest';
import { AIR } from '../core/blocks/registry.ts';
import { stateOf } from '../core/blocks/state-names.ts';
import { LIGHT_EMISSION, LIGHT_OPACITY, sealsLight } from '../core/blocks/traits.ts';
import { DIRECTIONS, DOWN } from '../core/direction.ts';
import { type Chunk, compact } from './chunk.ts';
import { ChunkMap } from './chunk-map.ts';
import { blocksBetween, MAX_Y, stepped, type Vec3 } from './coordinates.ts';
import { lightChunk, relight } from './light.ts';
import { Scene } from './testing/scene.ts';

/** A copy of the blocks, lit chunk by chunk in the order given. */
function lit(chunks: Iterable<Chunk>, world = new ChunkMap()): ChunkMap {
  const copies = [...chunks].map((chunk) => structuredClone(chunk));
  for (const { x, z } of copies) world.remove(x, z);
  for (const chunk of copies) {
    for (const section of chunk.sections) section.light = 0;
    world.add(chunk);
    lightChunk(world, chunk);
  }
  return world;
}

function edit(scene: Scene, from: Vec3, to: Vec3, name: string) {
  scene.fill(from, to, name);
  relight(scene, [...blocksBetween(from, to)], () => {});
}

const lightOf = (world: ChunkMap) =>
  [...world.chunks()]
    .sort((a, b) => a.x - b.x || a.z - b.z)
    .flatMap(({ sections }) => sections.map(({ light }) => compact(light)))
    .map((light) => (typeof light === 'number' ? light : Buffer.from(light).toString('base64')));

test('a torch fades by one a block, across a chunk border, and goes out when it is taken', () => {
  const scene = new Scene().put([14, 0, 5], 'torch');
  lit(scene.chunks(), scene);
  const row = () => [14, 15, 16, 20, 27, 28].map((x) => scene.getLight(x, 0, 5) & 15);
  expect(row()).toEqual([14, 13, 12, 8, 1, 0]);
  edit(scene, [14, 0, 5], [14, 0, 5], 'air');
  expect(row()).toEqual([0, 0, 0, 0, 0, 0]);
});

test('sky light falls undimmed, creeps under a roof, and is dimmed by water', () => {
  const world = lit(new Scene().fill([10, 5, -8], [25, 5, 20], 'stone').fill([-9, 0, -9], [0, 3, 0], 'water').chunks());
  expect([9, 10, 11, 16].map((x) => world.getLight(x, 0, 6) >> 4)).toEqual([15, 14, 13, 8]);
  expect([4, 3, 2, 0].map((y) => world.getLight(-5, y, -5) >> 4)).toEqual([15, 14, 13, 11]);
  expect(world.getLight(0, -2, 0)).toBe(0);
});

test('a slab keeps the sky out of a shaft, and a hole lets it in', () => {
  const scene = new Scene().put([3, -1, 3], 'oak_slab');
  lit(scene.chunks(), scene);
  expect(scene.getLight(3, -2, 3)).toBe(0);
  edit(scene, [3, -1, 3], [3, -1, 3], 'glass');
  expect(scene.getLight(3, -60, 3) >> 4).toBe(15);
});

test('a block at the top of the world casts a shadow for as long as it is there', () => {
  const scene = new Scene();
  lit(scene.chunks(), scene);
  edit(scene, [3, MAX_Y, 3], [3, MAX_Y, 3], 'stone');
  expect(scene.getLight(3, 0, 3) >> 4).toBe(14);
  expect(lightOf(scene)).toEqual(lightOf(lit(scene.chunks())));
  edit(scene, [3, MAX_Y, 3], [3, MAX_Y, 3], 'air');
  expect(scene.getLight(3, 0, 3) >> 4).toBe(15);
});

/** The rule itself: a cell has the most that it gives off or that a neighbour passes on. */
function dueLight(world: ChunkMap, position: Vec3): number {
  const state = world.getState(...position);
  let [sky, block] = [0, LIGHT_EMISSION[state]];
  for (const direction of DIRECTIONS) {
    const from = stepped(position, direction ^ 1);
    if (sealsLight(world.getState(...from), state, direction)) continue;
    const light = world.getLight(...from);
    const loss = Math.max(1, LIGHT_OPACITY[state]);
    const falls = direction === DOWN && light >> 4 === 15 && LIGHT_OPACITY[state] === 0;
    [sky, block] = [Math.max(sky, falls ? 15 : (light >> 4) - loss), Math.max(block, (light & 15) - loss)];
  }
  return (sky << 4) | block;
}

const NAMES = 'air air stone stone torch glowstone water oak_leaves oak_slab oak_slab[type=top] oak_stairs'.split(' ');
const corner = fc.tuple(
  fc.integer({ min: -4, max: 4 }),
  fc.integer({ min: 0, max: 6 }),
  fc.integer({ min: -4, max: 4 }),
);

test('after any edits, light equals that of a world lit from scratch in any order, and obeys the rule', () => {
  const edits = fc.array(fc.tuple(corner, corner, fc.constantFrom(...NAMES)), { minLength: 4, maxLength: 10 });
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5, 6, 7, 8], { minLength: 9 });
  fc.assert(
    fc.property(edits, order, (steps, indices) => {
      const scene = new Scene();
      lit(scene.chunks(), scene);
      for (const [from, to, name] of steps) edit(scene, from, to, name);
      const chunks = [...scene.chunks()];
      expect(lightOf(scene)).toEqual(lightOf(lit(indices.map((index) => chunks[index]))));
      const cells = [...blocksBetween([-6, 0, -6], [6, 8, 6])];
      expect(cells.filter((cell) => scene.getLight(...cell) !== dueLight(scene, cell))).toEqual([]);
    }),
    { numRuns: 20 },
  );
}, 30_000);

test('a chunk of solid lamps lights its neighbour', () => {
  const scene = new Scene();
  (scene.section(0, 1, 0) as { states: number }).states = stateOf('glowstone');
  expect(scene.getState(16, 20, 3)).toBe(AIR);
  expect(lit(scene.chunks()).getLight(16, 20, 3) & 15).toBe(14);
});
