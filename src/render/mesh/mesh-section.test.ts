import { describe, expect, test } from 'vitest';
import { pickModel } from '../../assets/models/weighted-pick.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { DOWN, EAST, UP, WEST } from '../../core/direction.ts';
import { boxModel, meshOf, quadsIn, quadsInPlane, testAssets, worldOf } from '../testing/stage-set.ts';

const countQuads = (blocks) => quadsIn(meshOf(worldOf(blocks)).mesh).length;

/** The corners of the top of the block at 5,5,5, by 'x,z'. */
function topOf(world, assets?, height = 6) {
  const top = quadsInPlane(meshOf(world, assets).mesh, 1, height).find((quad) =>
    quad.every(({ position: [x, , z] }) => x >= 5 && x <= 6 && z >= 5 && z <= 6),
  );
  return Object.fromEntries(top.map((vertex) => [`${vertex.position[0]},${vertex.position[2]}`, vertex]));
}

const withQuads = (change) =>
  testAssets((state) => {
    const baked = boxModel(state);
    const [model] = baked.parts[0].models;
    return { ...baked, parts: [{ ...baked.parts[0], models: [{ ...model, quads: model.quads.map(change) }] }] };
  });

describe('faces', () => {
  test.each([
    ['a lone block', { '5,5,5': 'stone' }, 6],
    ['two that touch', { '5,5,5': 'stone', '6,5,5': 'dirt' }, 10],
    ['a neighbour in the next section', { '15,5,5': 'stone', '16,5,5': 'stone' }, 5],
    ['glass beside glass', { '5,5,5': 'glass', '6,5,5': 'glass' }, 10],
    ['stone behind glass', { '5,5,5': 'stone', '6,5,5': 'glass' }, 11],
    ['a barrier', { '5,5,5': 'barrier' }, 0],
  ])('%s', (_, blocks, quads) => expect(countQuads(blocks)).toBe(quads));

  test('a chest, which has no model, shows as its outline in its particle sprite', () => {
    const { mesh } = meshOf(worldOf({ '5,5,5': 'chest' }));
    expect(quadsIn(mesh).map((quad) => quad[0].sprite)).toEqual(Array(6).fill('oak_planks'));
    expect(quadsInPlane(mesh, 0, 5.06)).toHaveLength(1);
  });

  test('a sprite that the atlas lacks is the checker', () => {
    expect(quadsIn(meshOf(worldOf({ '5,5,5': 'sand' })).mesh)[0][0].sprite).toBe('missingno');
  });

  test('each quad goes to its own layer', () => {
    const layers = ['solid', 'cutout', 'cutout', 'translucent', 'translucent', 'translucent'];
    const { mesh } = meshOf(
      worldOf({ '5,5,5': 'stone' }),
      withQuads((quad, at) => ({ ...quad, layer: layers[at] })),
    );
    expect(mesh.layers.map(({ layer, pages }) => `${pages.length} ${layer}`)).toEqual([
      '1 solid',
      '2 cutout',
      '3 translucent',
    ]);
    expect([...mesh.layers[2].centres]).toEqual([5.5, 5.5, 6, 5, 5.5, 5.5, 6, 5.5, 5.5]);
  });

  test('a weighted model is picked by world position', () => {
    const [stone, dirt] = ['stone', 'dirt'].map((name) => boxModel(stateOf(name)));
    const part = { models: [stone, dirt].map(({ parts }) => parts[0].models[0]), weights: [1, 1], totalWeight: 2 };
    const mixed = { ...stone, parts: [part] };
    const columns = [0, 2, 4, 6, 8, 10, 12, 14];
    const world = worldOf(Object.fromEntries(columns.map((x) => [`${x},5,5`, 'stone'])));
    const tops = quadsInPlane(
      meshOf(
        world,
        testAssets(() => mixed),
      ).mesh,
      1,
      6,
    ).map((quad) => quad[0].sprite);
    expect(tops).toEqual(columns.map((x) => (pickModel(mixed, part, x, 5, 5) === part.models[0] ? 'stone' : 'dirt')));
    expect(new Set(tops).size).toBe(2);
  });

  test('UVs past the edge of a sprite reach its neighbours, as in the game', () => {
    const assets = withQuads((quad) => ({ ...quad, uvs: quad.uvs.map((value) => value * 3 - 1) }));
    const texels = quadsIn(meshOf(worldOf({ '5,5,5': 'stone' }), assets).mesh)
      .flat()
      .flatMap(({ texel }) => texel);
    expect(new Set(texels)).toEqual(new Set([-16, 32]));
  });
});

describe('lighting', () => {
  test('faces are shaded by direction', () => {
    const { mesh } = meshOf(worldOf({ '5,5,5': 'stone' }));
    const shadeOf = (axis, value) => quadsInPlane(mesh, axis, value)[0][0].color[0];
    expect([shadeOf(1, 6), shadeOf(1, 5), shadeOf(2, 5), shadeOf(0, 6)]).toEqual([255, 127, 204, 153]);
  });

  test('a block darkens the corners that it touches, and two close a corner off', () => {
    const top = topOf(worldOf({ '5,5,5': 'stone', '6,6,5': 'stone', '5,6,6': 'stone' }));
    expect(['5,5', '6,5', '5,6', '6,6'].map((corner) => top[corner].color[0])).toEqual([255, 204, 204, 102]);
  });

  test('glass casts no shade', () => {
    expect(topOf(worldOf({ '5,5,5': 'stone', '6,6,5': 'glass' }))['6,5'].color[0]).toBe(255);
  });

  test('a corner averages the light of its four cells', () => {
    const top = topOf(worldOf({ '5,5,5': 'stone' }, { '6,6,6': 0x3c }));
    expect(top['6,6']).toMatchObject({ sky: 12, block: 3 });
    expect(top['5,5']).toMatchObject({ sky: 15, block: 0 });
  });

  test('light does not leak between two blocks that share an edge', () => {
    const world = worldOf(
      { '5,5,5': 'stone', '6,6,5': 'stone', '5,6,6': 'stone' },
      { '6,6,6': 0xff, '6,6,5': 0, '5,6,6': 0 },
    );
    expect(topOf(world)['6,6']).toMatchObject({ sky: 15, block: 0 });
  });

  test("a slab's top is shaded by the blocks beside it", () => {
    const top = topOf(worldOf({ '5,5,5': 'oak_slab', '6,5,5': 'stone' }), undefined, 5.5);
    expect([top['5,5'].color[0], top['6,5'].color[0]]).toEqual([255, 204]);
  });

  test('a block that gives light is lit flat, at its own level or more', () => {
    const top = topOf(worldOf({ '5,5,5': 'glowstone', '6,6,5': 'stone' }));
    expect(top['6,5']).toMatchObject({ color: [255, 255, 255], block: 15 });
  });

  test("an element's light emission raises both kinds of light", () => {
    const assets = withQuads((quad) => ({ ...quad, emission: 15 }));
    expect(topOf(worldOf({ '5,5,5': 'stone' }, { '5,6,5': 0x10 }), assets)['5,5']).toMatchObject({
      sky: 15,
      block: 15,
    });
  });
});

describe('tints', () => {
  test('come from the colormap, or are fixed', () => {
    expect(topOf(worldOf({ '5,5,5': 'grass_block' }))['5,5'].color).toEqual([0, 255, 0]);
    expect(topOf(worldOf({ '5,5,5': 'birch_leaves' }))['5,5'].color).toEqual([0x80, 0xa7, 0x55]);
  });

  test('are blended over five by five columns', () => {
    const world = worldOf({ '5,5,5': 'water' });
    world.biomes = [0x000000, 0xfa0000].map((waterColor) => ({ name: 'a:b', temperature: 0, downfall: 0, waterColor }));
    world.chunk(0, 0).biomes.fill(1, 6 * 16);
    expect(quadsInPlane(meshOf(world).mesh, 1, 5.74)[0][0].color).toEqual([100, 0, 0]);
  });
});

test('a floor across a section parts what is above it from what is below', () => {
  const floor = Object.fromEntries(Array.from({ length: 256 }, (_, at) => [`${at & 15},8,${at >> 4}`, 'stone']));
  const { passages } = meshOf(worldOf(floor));
  expect(passages[UP] & (1 << DOWN)).toBe(0);
  expect(passages[WEST] & (1 << EAST)).not.toBe(0);
  expect(meshOf(worldOf({ ...floor, '3,8,3': 'glass' })).passages[UP] & (1 << DOWN)).not.toBe(0);
});
