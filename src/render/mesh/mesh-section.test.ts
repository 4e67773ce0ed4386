import { describe, expect, test } from 'vitest';
import { pickModel, positionSeed } from '../../assets/models/weighted-pick.ts';
import { stateOf } from '../../core/blocks/state-names.ts';
import { DOWN, EAST, UP, WEST } from '../../core/direction.ts';
import { offsetPosition } from '../../world/block-offset.ts';
import { Looks } from '../level/looks.ts';
import { boxModel, meshOf, quadsIn, quadsInPlane, testAssets, worldOf } from '../testing/stage-set.ts';
import { biomeColorAt, tintBlender } from './tint-blender.ts';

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

  test('a chest, which code draws, has no faces', () => {
    expect(quadsIn(meshOf(worldOf({ '5,5,5': 'chest' })).mesh)).toEqual([]);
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

  test.each([
    [64, 'stone', 'solid'],
    [64, 'grass_block', 'cutoutMipped'],
    [64, 'glass', 'cutout'],
    [64, 'tripwire', 'tripwire'],
    [75, 'grass_block', 'cutout'],
    [75, 'glass', 'translucent'],
    [75, 'lava', 'solid'],
    [84, 'stone', 'translucent'],
  ])('in format %i, %s with half-clear texels is %s', (resourceFormat, name, layer) => {
    const assets = { ...withQuads((quad) => ({ ...quad, layer: 'translucent' })), resourceFormat };
    expect(meshOf(worldOf({ '5,5,5': name }), assets).mesh.layers.map((each) => each.layer)).toEqual([layer]);
  });

  test("corners keep the game's order, whatever their shade", () => {
    const { mesh } = meshOf(worldOf({ '5,5,5': 'stone', '6,6,6': 'stone' }));
    const corners = quadsInPlane(mesh, 1, 6)[0].map(({ position, texel }) => `${position} ${texel}`);
    expect(corners).toEqual(['5,6,5 0,0', '5,6,6 0,16', '6,6,6 16,16', '6,6,5 16,0']);
  });

  test('a face without a cullface stays in a block that is walled in, and the bounds are the whole section', () => {
    const places = ['5,5,5', '4,5,5', '6,5,5', '5,4,5', '5,6,5', '5,5,4', '5,5,6'];
    const world = worldOf(Object.fromEntries(places.map((place) => [place, 'stone'])));
    const { mesh } = meshOf(
      world,
      withQuads((quad) => ({ ...quad, cullface: undefined })),
    );
    expect([quadsIn(mesh).length, mesh.bounds]).toEqual([42, [0, 0, 0, 16, 16, 16]]);
  });

  test("a plant's offset follows the game's seed for its column", () => {
    for (const [x, z] of [
      [5, 9],
      [-731, 12],
      [29_999_001, -29_999_017],
    ]) {
      const aside = [0, 8].map((shift) => (((positionSeed(x, 0, z) >> shift) & 15) / 15 - 0.5) / 2);
      expect(offsetPosition(stateOf('poppy'), [0, 0, 0], [x, 70, z])).toEqual([aside[0], 0, aside[1]]);
    }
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

  test("where sprites touch, a face's UVs move toward their centre", () => {
    const assets = testAssets();
    const atlas = { ...assets.atlas, layout: { ...assets.atlas.layout, shrink: 4 / 256 } };
    expect(topOf(worldOf({ '5,5,5': 'stone' }), { ...assets, atlas })['5,6'].texel).toEqual([0.13, 15.88]);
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

  test('in the Nether, the top and the bottom are alike', () => {
    const { mesh } = meshOf(worldOf({ '5,5,5': 'stone' }), undefined, { isEvenlyLit: true });
    expect(quadsIn(mesh).map((quad) => quad[0].color[0])).toEqual([229, 229, 204, 204, 153, 153]);
  });

  test.each([
    ['one diagonal block', ['6,6,6'], 204],
    ['a wall', ['6,6,5', '6,6,6'], 153],
    ['a nook', ['6,6,5', '5,6,6', '6,6,6'], 102],
    ['two low blocks, over which it sees the open diagonal', ['6,6,5', '5,6,6'], 153],
    ['two high blocks, which close it off', ['6,6,5', '5,6,6', '6,7,5', '5,7,6'], 102],
  ])("a floor's corner beside %s", (_, places, shade) => {
    const top = topOf(worldOf(Object.fromEntries(['5,5,5', ...places].map((place) => [place, 'stone']))));
    expect([top['6,6'].color[0], top['5,5'].color[0]]).toEqual([shade, 255]);
  });

  test('blocks two cells beyond the section close a corner off too', () => {
    const places = ['5,15,5', '6,16,5', '5,16,6', '6,17,5', '5,17,6'];
    const world = worldOf(Object.fromEntries(places.map((place) => [place, 'stone'])));
    expect(topOf(world, undefined, 16)['6,6'].color[0]).toBe(102);
  });

  test.each([
    ['ice frosted_ice slime_block oak_leaves spawner mud soul_sand snow[layers=8]', 204],
    ['glass tinted_glass red_stained_glass copper_grate barrier honey_block powder_snow snow[layers=7]', 255],
  ])('%s leave a corner at %i', (names, shade) => {
    const shadeBy = (name) => topOf(worldOf({ '5,5,5': 'stone', '6,6,5': name }))['6,5'].color[0];
    expect(names.split(' ').filter((name) => shadeBy(name) !== shade)).toEqual([]);
  });

  test('levels 15, 14, 14 and 13 give 224', () => {
    const world = worldOf({ '5,5,5': 'stone' }, { '6,6,5': 0xe0, '5,6,6': 0xe0, '6,6,6': 0xd0 });
    expect(topOf(world)['6,6'].sky * 16).toBe(224);
  });

  test.each([
    [75, 0x88, 0x00, [8, 8]],
    [75, 0x88, 0x80, [8, 2]],
    [84, 0x88, 0x80, [8, 8]],
    [84, 0x82, 0x00, [8, 0.5]],
  ])('in format %i, light %i among cells of %i gives %j', (resourceFormat, base, around, levels) => {
    const world = worldOf({ '5,5,5': 'stone' }, { '5,6,5': base, '6,6,5': around, '5,6,6': around, '6,6,6': around });
    const { sky, block } = topOf(world, { ...testAssets(), resourceFormat })['6,6'];
    expect([sky, block]).toEqual(levels);
  });

  test('magma is drawn at full brightness', () => {
    expect(topOf(worldOf({ '5,5,5': 'magma_block' }, { '5,6,5': 2 }))['5,5']).toMatchObject({ sky: 15, block: 15 });
  });

  test('a corner averages the light of its four cells', () => {
    const top = topOf(worldOf({ '5,5,5': 'stone' }, { '6,6,6': 0x3c }));
    expect(top['6,6']).toMatchObject({ sky: 12, block: 3 });
    expect(top['5,5']).toMatchObject({ sky: 15, block: 0 });
  });

  test('light does not leak between two walls that share an edge', () => {
    const world = worldOf(
      { '5,5,5': 'stone', '6,6,5': 'stone', '5,6,6': 'stone', '6,7,5': 'stone', '5,7,6': 'stone' },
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

  test.each([
    [0, [0x3f, 0x76, 0xe4]],
    [2, [0x4c, 0x78, 0xb0]],
    [7, [0x4e, 0x78, 0xa8]],
  ])('are blended over a radius of %i columns', (biomeBlend, color) => {
    const world = worldOf({ '5,5,5': 'water' });
    world.biomes = [0x3f76e4, 0x617b64].map((waterColor) => ({ ...world.biomes[0], waterColor }));
    for (const x of [-1, 0]) world.chunk(x, 0).biomes.fill(1, 6 * 16);
    expect(quadsInPlane(meshOf(world, undefined, { biomeBlend }).mesh, 1, 5.74)[0][0].color).toEqual(color);
  });
});

test("a swamp's grass has two greens, in patches", () => {
  const biomes = worldOf({}).biomes.map((biome) => ({ ...biome, grassColorModifier: 'swamp' as const }));
  const colors = new Looks(testAssets()).biomeColors(biomes);
  const row = (tint) => Array.from({ length: 1000 }, (_, x) => biomeColorAt(colors, tint, 0, x, 7));
  const grass = row('grass');
  expect(new Set(grass)).toEqual(new Set([0x6a7039, 0x4c763c]));
  expect(grass.filter((color, x) => color !== grass[x - 1]).length).toBeLessThan(50);
  expect(new Set(row('foliage')).size).toBe(1);
  const blended = [16, 320, 640].map((x) => tintBlender(new Uint8Array(1024), colors, 0, [x, 0, 0])('grass', 3, 7));
  expect(blended).toEqual([grass[19], grass[323], grass[643]]);
});

test('a floor across a section parts what is above it from what is below', () => {
  const floor = Object.fromEntries(Array.from({ length: 256 }, (_, at) => [`${at & 15},8,${at >> 4}`, 'stone']));
  const { passages } = meshOf(worldOf(floor));
  expect(passages[UP] & (1 << DOWN)).toBe(0);
  expect(passages[WEST] & (1 << EAST)).not.toBe(0);
  expect(meshOf(worldOf({ ...floor, '3,8,3': 'glass' })).passages[UP] & (1 << DOWN)).not.toBe(0);
});
