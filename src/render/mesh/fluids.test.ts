import { expect, test } from 'vitest';
import { copyNeighbourhood, paddedIndex } from '../../world/neighbourhood.ts';
import { meshOf, quadsIn, quadsInPlane, worldOf } from '../testing/stage-set.ts';
import { cornerHeight, flowOf } from './fluid-shape.ts';

const CELL = paddedIndex(5, 5, 5);
const statesOf = (blocks) => copyNeighbourhood(worldOf(blocks), 0, 0, 0).states;
const BANKS = Object.fromEntries(['5,5,4', '6,5,4', '5,5,6', '6,5,6', '4,5,5'].map((place) => [place, 'stone']));
const CHANNEL = { ...BANKS, '5,5,5': 'water', '6,5,5': 'water[level=1]' };

test('corner heights', () => {
  expect(cornerHeight(statesOf({ '5,5,5': 'water' }), CELL, 0, 0)).toBeCloseTo(0.7407, 4);
  expect(cornerHeight(statesOf(CHANNEL), CELL, 1, 0)).toBeCloseTo(0.8788, 4);
  expect(cornerHeight(statesOf({ ...CHANNEL, '6,6,5': 'water' }), CELL, 1, 0)).toBe(1);
});

test('water runs towards shallower water, and over an edge', () => {
  expect(flowOf(statesOf(CHANNEL), CELL)).toEqual([1, 0]);
  expect(flowOf(statesOf({ '5,5,5': 'water', '5,4,4': 'water[level=8]' }), CELL)).toEqual([0, -1]);
  expect(flowOf(statesOf({ '5,5,5': 'water', '6,5,5': 'water' }), CELL)).toBeUndefined();
});

test('a running surface shows the middle of the flow sprite, with v along the flow', () => {
  const top = quadsIn(meshOf(worldOf(CHANNEL)).mesh).find(
    (quad) => quad[0].sprite === 'water_flow' && quad.every(({ position: [x, y] }) => x <= 6 && y > 5.5),
  );
  for (const { position, texel } of top) expect(texel[1]).toBe(position[0] === 5 ? 4 : 12);
});

test('a lone source has a bottom, and a top and sides that show from both sides', () => {
  const { mesh } = meshOf(worldOf({ '5,5,5': 'water' }));
  expect(quadsIn(mesh)).toHaveLength(11);
  expect(quadsInPlane(mesh, 1, 5.74).map((quad) => quad[0].sprite)).toEqual(['water_still', 'water_still']);
});

test('no face lies between water and water, or against stone', () => {
  const { mesh } = meshOf(worldOf({ '5,5,5': 'water', '6,5,5': 'kelp', '4,5,5': 'stone' }));
  const water = (x) => quadsInPlane(mesh, 0, x).filter((quad) => quad[0].sprite.startsWith('water'));
  expect([water(5).length, water(6).length, water(7).length]).toEqual([0, 0, 2]);
});

test('against glass, water shows its overlay on one side', () => {
  const { mesh } = meshOf(worldOf({ '5,5,5': 'water', '6,5,5': 'glass' }));
  expect(
    quadsInPlane(mesh, 0, 6)
      .map((quad) => quad[0].sprite)
      .sort(),
  ).toEqual(['glass', 'water_overlay']);
});

test('a waterlogged slab has its model and its water, but no water on its closed side', () => {
  const { mesh } = meshOf(worldOf({ '5,5,5': 'oak_slab[waterlogged=true]' }));
  expect(mesh.layers.map(({ layer, pages }) => `${pages.length} ${layer}`)).toEqual(['6 solid', '10 translucent']);
});

test('lava is opaque, untinted and bright', () => {
  const { mesh } = meshOf(worldOf({ '5,5,5': 'lava' }));
  expect(mesh.layers.map(({ layer }) => layer)).toEqual(['solid']);
  expect(quadsInPlane(mesh, 1, 5.74)[0][0]).toMatchObject({ sprite: 'lava_still', color: [255, 255, 255], block: 15 });
});
