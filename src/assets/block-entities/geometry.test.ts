import { mat4 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { blockByName, withValue } from '../../core/blocks/registry.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { partsOf, quadsOf } from '../entities/boxes.ts';
import { normalOf, type Piece } from '../entities/piece.ts';
import { skinsFor } from '../entities/skins.ts';
import { specialTypes } from '../items/special-types.ts';
import { placed as transformed } from '../items/transforms.ts';
import { builtInPieces } from './blocks.ts';
import { BANNER, CHESTS, DRAGON_HEAD, PIGLIN_HEAD, POT } from './shapes.ts';
import { specialIn, specialOf, specialPieces } from './specials.ts';

type Baked = (Piece & { skin: { sprite?: string; file?: string } })[];

const baked = (pieces): Baked => transformed(pieces, mat4.create()) as Baked;
const item = (model, components, resourceFormat) => baked(specialPieces(model, components, { resourceFormat }));
const round = (value) => Math.round(value * 1000 + 1e-6) / 1000 + 0;
const part = (shape, name) => quadsOf(partsOf(shape, (each) => each === name));
const facing = (quads, normal) => quads.find((quad) => normalOf(quad).map(round).join() === normal.join());
const everyNth = (values, step, first) => values.filter((_, at) => at % step === first);
const range = (values) => [round(Math.min(...values)), round(Math.max(...values))];
const span = (quads, axis) => range(quads.flatMap((quad) => everyNth(quad.positions, 3, axis)));
const bounds = (pieces) => [0, 1, 2].map((axis) => span(quadsIn(pieces), axis));
const quadsIn = (pieces) => pieces.flatMap((piece) => piece.quads);
const texels = (quad, axis) => range(everyNth(quad.uvs, 2, axis).map((share) => share * 64));
/** A coordinate of the corner with the least u or v. */
const whereLeast = (quad, uvAxis, axis) => {
  const values = everyNth(quad.uvs, 2, uvAxis);
  return round(quad.positions[values.indexOf(Math.min(...values)) * 3 + axis]);
};

function placed(name, properties = {}, data = undefined, sources = {}) {
  const state = Object.entries(properties).reduce(
    (before, [property, value]) => withValue(before, property, value),
    blockByName(`minecraft:${name}`).defaultState,
  );
  return baked(builtInPieces(state, data, { resourceFormat: 97, ...sources }));
}

describe('boxes', () => {
  test("a chest lid's upper face is 28,0 to 42,14, with v growing to the back", () => {
    const top = facing(part(CHESTS.single, 'lid'), [0, 1, 0]);
    expect([texels(top, 0), texels(top, 1)].flat()).toEqual([28, 42, 0, 14]);
    expect(whereLeast(top, 1, 2)).toBe(7);
  });

  test('every face lies on its sheet', () => {
    const shapes = [15, 97].flatMap((format) => Object.values(skinsFor(format)).map(({ shape }) => shape));
    const uvs = [...shapes, ...Object.values(CHESTS), BANNER, POT, PIGLIN_HEAD, DRAGON_HEAD]
      .flatMap((shape) => quadsOf(shape))
      .flatMap((quad) => quad.uvs);
    expect(range(uvs)).toEqual([0, 1]);
  });
});

describe('blocks', () => {
  test('the halves of a double chest meet, each in its own texture', () => {
    const [left, right] = ['left', 'right'].map((type) => placed('trapped_chest', { facing: 'north', type }));
    expect([bounds(left)[0], bounds(right)[0]].flat()).toEqual([0.063, 1, 0, 0.938]);
    expect(left[0].skin.sprite).toBe('minecraft:entity/chest/trapped_left');
  });

  test('wall heads and wall banners touch the wall behind them', () => {
    expect(bounds(placed('skeleton_wall_skull', { facing: 'east' })).flat()).toEqual([0, 0.5, 0.25, 0.75, 0.25, 0.75]);
    expect(bounds(placed('red_wall_banner', { facing: 'south' }))[2][0]).toBe(0.021);
  });

  test("a shulker box's lid is on the side that it faces", () => {
    const [{ quads }] = placed('shulker_box', { facing: 'west' });
    expect(span(quads.slice(6), 0)).toEqual([0, 0.75]);
  });

  test('a banner takes its dye, then 16 patterns at most, and skips what is no pattern', () => {
    const patterns = [{ pattern: 'a:b', color: 'lime' }, 7, ...Array(20).fill({ pattern: 'cross', color: 'red' })];
    const layers = placed('blue_banner', {}, { patterns }).map(({ skin, color }) => [skin.sprite, color]);
    expect(layers.slice(2, 5)).toEqual([
      ['minecraft:entity/banner/banner_base', 0xffffff],
      ['minecraft:entity/banner/base', 0x3c44aa],
      ['a:entity/banner/b', 0x80c71f],
    ]);
    expect(layers).toHaveLength(19);
  });

  test("a pot's front looks away from its facing", () => {
    const pieces = placed('decorated_pot', { facing: 'north' }, { sherds: ['brick', 0, 0, 'heart_pottery_sherd'] });
    const front = pieces.find(({ skin }) => skin.sprite.endsWith('/heart_pottery_pattern'));
    expect(normalOf(front.quads[0]).map(round)).toEqual([0, 0, 1]);
    expect(pieces.filter(({ skin }) => skin.sprite.endsWith('_side'))).toHaveLength(3);
  });

  test('only blocks with built-in geometry have a special model', () => {
    const names = [
      'piston_head',
      'chest_minecart',
      'stone',
      'waxed_exposed_copper_chest',
      'wither_skeleton_wall_skull',
    ];
    expect(names.map((name) => specialOf(`minecraft:${name}`))).toEqual([
      ...Array(3).fill(undefined),
      { type: 'chest', texture: 'copper_exposed' },
      { type: 'head', kind: 'wither_skeleton' },
    ]);
  });
});

test.each([
  [{ type: 'head', kind: 'creeper' }, 97, [-0.25, 0.25, -0.5, 0, -0.25, 0.25]],
  [{ type: 'head', kind: 'creeper' }, 75, [0.25, 0.75, 0, 0.5, 0.25, 0.75]],
  [{ type: 'minecraft:shulker_box', texture: 'shulker' }, 97, [-0.5, 0.5, 0.5, 1.5, -0.5, 0.5]],
  [{ type: 'shield' }, 97, [-0.375, 0.375, -0.687, 0.688, -0.125, 0.313]],
  [{ type: 'shield' }, 15, [-0.375, 0.375, -0.687, 0.688, -0.312, 0.125]],
  [{ type: 'trident' }, 97, [-0.156, 0.156, -0.25, 1.688, -0.031, 0.031]],
  [{ type: 'conduit' }, 97, [-0.187, 0.188, -0.187, 0.188, -0.187, 0.188]],
  [{ type: 'conduit' }, 15, [0.313, 0.688, 0.313, 0.688, 0.313, 0.688]],
  [{ type: 'chest', texture: 'normal' }, 97, [0.063, 0.938, 0, 0.875, 0.063, 1]],
])('the item %j of format %i lies where its transformation expects it', (model, format, expected) => {
  expect(bounds(item(model, {}, format)).flat()).toEqual(expected);
});

test('a shield is plain until it has a colour or a pattern', () => {
  const sprites = (components, format) =>
    item({ type: 'shield' }, components, format).map(({ skin }) => skin.sprite.replace('minecraft:entity/', ''));
  expect(sprites({}, 97)).toEqual(['shield/shield_base_nopattern']);
  expect(sprites({ 'minecraft:base_color': 'red' }, 97)).toEqual(['shield/shield_base', 'shield/base']);
  const patterns = [{ pattern: 'cross', color: 'red' }];
  expect(sprites({ 'minecraft:banner_patterns': patterns }, 15)).toEqual([
    'shield_base',
    'shield/base',
    'shield/cross',
  ]);
});

test.each([15, 84, 97])('every special model of format %i is drawn', (format) => {
  const types = [...specialTypes(rulesFor(format)).keys()];
  expect(types.filter((type) => quadsIn(item({ type }, {}, format)).length === 0)).toEqual([]);
});

test("a head wears its model's texture, or else its profile's", () => {
  const fileOf = (model, components = {}) => item(model, components, 97)[0].skin.file;
  expect(fileOf({ type: 'head', kind: 'zombie', texture: 'a:b/c' })).toBe('a:textures/entity/b/c.png');
  expect(fileOf({ type: 'player_head' }, { 'minecraft:profile': { texture: 'a:b' } })).toBe('a:textures/b.png');
  expect(fileOf({ type: 'head', kind: 'player' })).toBe('minecraft:textures/entity/player/wide/steve.png');
});

test('patterns take the textures that their registries name', () => {
  const registries = {
    banner_pattern: { 'a:wave': { asset_id: 'a:tide' } },
    decorated_pot_pattern: { 'a:fish': { asset_id: 'a:cod' } },
  };
  const banner = placed('red_banner', {}, { patterns: [{ pattern: 'a:wave', color: 'lime' }] }, { registries });
  const front = { id: 'stick', components: { 'minecraft:provides_pottery_pattern': 'a:fish' } };
  const pot = placed('decorated_pot', {}, { sherds: { front } }, { registries });
  expect([banner.at(-1).skin, pot.at(-1).skin]).toMatchObject([
    { sprite: 'a:entity/banner/tide' },
    { sprite: 'a:entity/decorated_pot/cod' },
  ]);
});

test('only older versions draw beds and signs by code', () => {
  const names = ['light_blue_bed', 'dark_oak_wall_sign', 'oak_wall_hanging_sign'];
  expect(names.map((name) => specialIn(15, `minecraft:${name}`))).toEqual([
    { type: 'bed', texture: 'light_blue' },
    { type: 'standing_sign', wood_type: 'dark_oak' },
    { type: 'hanging_sign', wood_type: 'oak' },
  ]);
  expect(names.flatMap((name) => specialIn(97, `minecraft:${name}`) ?? [])).toEqual([]);
  const old = { resourceFormat: 15 };
  expect(bounds(placed('red_bed', { part: 'head' }, undefined, old)).flat()).toEqual([
    0,
    1,
    0,
    expect.closeTo(9 / 16),
    0,
    1,
  ]);
  expect(bounds(placed('oak_wall_sign', { facing: 'south' }, undefined, old))[2]).toEqual([0.021, 0.104]);
});
