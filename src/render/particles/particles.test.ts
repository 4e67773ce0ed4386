import { expect, test } from 'vitest';
import { AIR } from '../../core/blocks/registry.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { emptyChunk, setStateIn } from '../../world/chunk.ts';
import { ChunkMap } from '../../world/chunk-map.ts';
import { ambientParticles, emittersNear } from './ambient.ts';
import { debrisOf, MOST_PARTICLES, particlesOf } from './bursts.ts';
import { aged } from './particle.ts';

const STONE = stateOf('stone');
const burst = (more) =>
  particlesOf(
    { particle: 'minecraft:dust', options: {}, position: [1, 2, 3], delta: [0, 1, 0], speed: 0.5, count: 0, ...more },
    0,
  );

function emittersOf(name) {
  const [world, chunk] = [new ChunkMap(), emptyChunk(0, 0)];
  setStateIn(chunk, 1, 66, 3, stateOf(name));
  world.add(chunk);
  return emittersNear(world, [0, 64, 0]);
}

test('a torch gives off smoke and flame at its tip, and an unlit one nothing', () => {
  expect(emittersOf('torch')).toMatchObject([
    { position: [1.5, 66.7, 3.5], types: ['minecraft:smoke', 'minecraft:flame'] },
  ]);
  expect(emittersOf('soul_wall_torch[facing=east]')[0].position).toEqual([1.23, 66.92, 3.5]);
  expect(emittersOf('redstone_torch[lit=false]')).toEqual([]);
});

test('ambient particles follow from the place and the tick, and carry on from one tick to the next', () => {
  const [torch] = emittersOf('torch');
  for (let tick = 1000; tick < 1100; tick++) {
    const survivors = ambientParticles(torch, tick)
      .map((each) => aged(each))
      .filter(({ age, lifetime }) => age < lifetime);
    expect(ambientParticles(torch, tick + 1).filter(({ age }) => age > 0)).toEqual(survivors);
  }
  expect(ambientParticles(torch, 1012)).not.toEqual(ambientParticles(torch, 1000));
});

test('a broken block falls in 64 pieces, which come to rest on the ground', () => {
  const ground = { getState: (_, y) => (y < 10 ? STONE : AIR) };
  let pieces = debrisOf(STONE, [0, 10, 0], 5);
  for (let tick = 0; tick < 40; tick++) pieces = pieces.map((piece) => aged(piece, ground));
  expect(pieces.map(({ position }) => Math.floor(position[1] * 2) / 2)).toEqual(Array(64).fill(10));
});

test('/particle: a count of 0 aims one, and options colour it or name a block', () => {
  expect(burst({ options: { color: [0, 0.5, 1] } })).toMatchObject([{ velocity: [0, 0.5, 0], color: 0x0080ff }]);
  expect(burst({ count: 1e9 })).toHaveLength(MOST_PARTICLES);
  const block_state = { Name: 'oak_log', Properties: { axis: 'x' } };
  expect(burst({ particle: 'minecraft:block', options: { block_state } })[0].look).toBe(stateOf('oak_log[axis=x]'));
  expect(burst({ particle: 'minecraft:elder_guardian' })).toBeUndefined();
});
