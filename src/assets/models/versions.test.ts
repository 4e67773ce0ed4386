import { expect, test } from 'vitest';
import { flat, loadItems, node } from '../items/testing/item-packs.ts';
import { outlineOf } from '../testing/author.ts';
import { BASE, box, cubeOf, holed, loadOver, modelAuthor, only } from './testing/model-packs.ts';
import { pickModel } from './weighted-pick.ts';

const STONE = 'models/block/stone.json';
const STICK = 'models/item/stick.json';
const STATES = 'blockstates/stone.json';
const own = (...elements) => ({ textures: { all: 'block/dirt', particle: '#all' }, elements });
const brief = ({ severity, code }) => `${severity} ${code}`;
const unplaced = (outline) => outline.split(' ').slice(0, 2).join(' ');
const INNER = { from: [4, 4, 4], to: [12, 12, 12] };
const untextured = (fields, faces = ['north']) => box(fields, { texture: '#missing' }, faces);

// biome-ignore format: a table
test.each([
  ['empty elements', 46, { [STONE]: { ...cubeOf('block/dirt'), elements: [] } }, 'dirt'],
  ['empty elements', 55, { [STONE]: { ...cubeOf('block/dirt'), elements: [] } }, ''],
  ['a cycle with elements', 46, { [STONE]: { ...own(box()), parent: 'block/stone' } }, 'dirt', 'warning model/parent-cycle'],
  ['a cycle with elements', 55, { [STONE]: { ...own(box()), parent: 'block/stone' } }, 'missingno', 'error model/parent-cycle'],
  ['a cycle without', 46, { [STONE]: { parent: 'block/stone' } }, 'missingno', 'error model/parent-cycle'],
  ['an absent grandparent', 15, { [STONE]: { ...own(box()), parent: 'a' }, 'models/a.json': { parent: 'b' } }, 'dirt', 'warning model/missing-parent'],
  ['an absent parent that had the textures', 15, { [STONE]: { elements: [box()], parent: 'a' } }, 'missingno', 'error model/missing-parent'],
  ['too much light', 34, { [STONE]: own(box({ light_emission: 16 })) }, 'dirt', 'warning model/emission-ignored'],
  ['too much light', 42, { [STONE]: own(box({ light_emission: 16 })) }, 'missingno', 'error model/invalid'],
  ['a texture as an object', 75, { [STONE]: cubeOf({ sprite: 'block/dirt' }) }, 'missingno', 'error model/invalid'],
  ['a texture as an object', 84, { [STONE]: cubeOf({ sprite: 'block/dirt' }) }, 'dirt'],
  ['an override without a model', 34, { [STONE]: { ...own(box()), overrides: [{ predicate: {} }] } }, 'missingno', 'error model/invalid'],
  ['UVs outside', 75, { [STONE]: { ...own(box({}, { uv: [0, 0, 17, 16] })), textures: { all: 'block/glass', particle: '#all' } } }, 'glass', 'info model/uv-out-of-range'],
  ['z', 64, { [STATES]: only('dirt', { z: 90 }) }, 'dirt', 'warning blockstate/z-ignored'],
  ['z', 75, { [STATES]: only('dirt', { z: 90 }) }, 'dirt'],
  ['a bad field', 32, { [STATES]: only('dirt', { y: 45 }) }, 'missingno', 'error blockstate/invalid'],
  ['a bad field', 34, { [STATES]: only('dirt', { y: 45 }) }, 'stone', 'error blockstate/invalid'],
  ['bad JSON', 32, { [STATES]: '{' }, 'stone', 'error json/syntax'],
  ['an overlap', 34, { [STATES]: { variants: { '': { model: 'block/dirt' }, ',': { model: 'block/glass' } } } }, 'missingno', 'error blockstate/overlap'],
  ['an overlap', 42, { [STATES]: { variants: { '': { model: 'block/dirt' }, ',': { model: 'block/glass' } } } }, 'glass', 'warning blockstate/overlap'],
  ['an untextured face inside a box', 15, { [STONE]: own(box(), untextured(INNER)) }, 'dirt', 'warning model/unresolved-variable'],
  ['one that lies on another box', 15, { [STONE]: own(box({ to: [16, 4, 16] }), untextured(INNER, ['down'])) }, 'dirt', 'warning model/unresolved-variable'],
  ['one that hangs over its edge', 15, { [STONE]: own(box({ to: [8, 4, 16] }), untextured(INNER, ['down'])) }, 'dirt', 'error model/unresolved-variable'],
  ['one inside a box with no lid', 15, { [STONE]: own(box({}, {}, ['north', 'south', 'east', 'west', 'down']), untextured(INNER, ['up'])) }, 'dirt', 'error model/unresolved-variable'],
  ['one behind glass', 15, { [STONE]: { ...own(box(), untextured(INNER)), textures: { all: 'block/glass', particle: '#all' } } }, 'glass', 'error model/unresolved-variable'],
])('%s, in format %i', async (_, resourceFormat, files, ...expected) => {
  const { look, problems } = await loadOver(files, { resourceFormat });
  expect([look(), ...problems.map(brief)]).toEqual(expected);
});

test.each([
  [34, 'stone'],
  [42, 'dirt'],
])('in format %i, a blockstate above one with a bad field leaves %s', async (resourceFormat, name) => {
  const packs = { vanilla: BASE, low: { [STATES]: only('glass', { y: 45 }) }, high: { [STATES]: only('dirt') } };
  const { generation } = await modelAuthor().save(packs, { resourceFormat });
  const { mentions } = generation.valueOf({ name: 'models' } as never).blockstates.get('minecraft:stone');
  expect(mentions.map(({ model }) => model)).toEqual([`minecraft:block/${name}`]);
});

test.each([
  [{ x: 10 }, 64, '1.21.11'],
  [{ axis: 'x', angle: 60 }, 64, '1.21.11'],
  [{ axis: 'x', angle: 10 }, 55, '1.21.6'],
])('the rotation %j names the release that takes it', async (rotation, resourceFormat, release) => {
  const mine = { [STONE]: own(box({ rotation: { origin: [8, 8, 8], ...rotation } })) };
  expect((await loadOver(mine, { resourceFormat })).problems[0].message).toContain(release);
});

test('before 26.1 a negative tintindex tints, unless it is -1', async () => {
  const base = { 'blockstates/fern.json': only('stone') };
  const { quads } = await loadOver({ [STONE]: own(box({}, { tintindex: -2 })) }, { resourceFormat: 75 }, base);
  expect(quads('fern')[0].tintIndex).toBe(0);
});

test('before 1.21.2 a weighted model is picked by the remainder of a long', async () => {
  const choice = ['stone', 'dirt', 'glass'].map((name) => ({ model: `block/${name}` }));
  const stone = (await loadOver({ [STATES]: { variants: { '': choice } } }, { resourceFormat: 34 })).state('stone');
  // The seed at the origin is 0, and Java's first long for it is -4962768465676381896.
  const expected = Math.abs(Number(BigInt.asIntN(32, -4962768465676381896n))) % 3;
  expect(pickModel(stone, stone.parts[0], 0, 0, 0)).toBe(stone.parts[0].models[expected]);
  expect(stone.picksByRemainder).toBe(true);
});

test.each([
  [['a', 'dirt'], ['error model/no-particle']],
  [['dirt', 'a'], []],
])('of the parts %j, only the first needs a particle', async (names, expected) => {
  const { problems } = await loadOver({
    [STATES]: { multipart: names.map((name) => ({ apply: { model: `block/${name}` } })) },
    'models/block/a.json': { textures: { all: 'block/dirt' }, elements: [box()] },
  });
  expect(problems.map(brief)).toEqual(expected);
});

test.each([
  [{ parent: 'block/nope' }, 'model/missing-parent'],
  [cubeOf('block/nope'), 'model/missing-texture'],
])('%j in many models is one problem, with a count', async (model, code) => {
  const names = [...'abcdef'];
  const { problems } = await loadOver({
    [STATES]: { variants: { '': names.map((name) => ({ model: `block/${name}` })) } },
    ...Object.fromEntries(names.map((name) => [`models/block/${name}.json`, model])),
  });
  expect(problems).toMatchObject([
    { code, path: expect.stringMatching(/a.json$/), message: expect.stringContaining('5 more files') },
  ]);
});

// biome-ignore format: a table
test.each([
  [{ 'atlases/blocks.json': { sources: [{ type: 'filter', pattern: { path: 'block' } }] } }, /^error model.texture-not-loaded mine atlases.blocks/],
  [{ 'atlases/items.json': { sources: [{ type: 'directory', source: 'block', prefix: 'block/' }] } }, /^error model.item-texture mine atlases.items/],
  [{ [STATES]: only('cube') }, /^error model.unresolved-variable mine blockstates.stone/],
])("the base's models that %j breaks are not blamed", async (files, outline) => {
  const { problems } = await loadOver(files);
  expect(problems.filter(({ severity }) => severity === 'error').map(outlineOf)).toEqual([expect.stringMatching(outline)]);
});

test("a pack's parent is not blamed for a texture that the base lacks", async () => {
  const { problems } = await loadOver(
    { 'models/block/cube.json': BASE['models/block/cube.json'] },
    {},
    { [STONE]: cubeOf('block/nope') },
  );
  expect(problems.map(({ pack }) => pack)).toEqual(['vanilla']);
});

const WITH_ELEMENTS = {
  ...flat('item/a'),
  elements: [box({}, { texture: '#b' }, ['up'])],
  textures: { layer0: 'item/a', b: 'item/b' },
};
const HALF_MISSING = { textures: { all: 'item/a' }, elements: [box(), untextured(INNER)] };
const CHOICE = { model: { type: 'condition', property: 'broken', on_false: node('a'), on_true: node('b') } };
const unchosen = (model, files = {}) => ({ 'items/stick.json': CHOICE, 'models/item/b.json': model, ...files });
const OVERSHOOT = { textures: { all: 'item/holed' }, elements: [box({}, { uv: [0, 0, 17, 16] })] };

// biome-ignore format: a table
test.each([
  ['elements under layers', 34, { [STICK]: WITH_ELEMENTS }, 'a', 'warning model/elements-ignored'],
  ['elements under layers', 46, { [STICK]: WITH_ELEMENTS }, 'b'],
  ['a hidden checker in a branch', 64, unchosen(HALF_MISSING), 'a', 'warning model/unresolved-variable'],
  ['a hidden checker in a branch', 75, unchosen(HALF_MISSING), 'missingno', 'error model/unresolved-variable'],
  ['an absent layer in a branch', 75, unchosen(flat('item/b', 'item/nope')), 'missingno', 'error model/missing-texture'],
  ['only absent layers in a branch', 75, unchosen(flat('item/nope')), 'a', 'error model/missing-texture'],
  ['both atlases in a branch', 75, unchosen(flat('item/b', 'block/dirt')), 'missingno', 'error model/mixed-atlases'],
  ['an atlas for each branch', 75, unchosen(flat('block/dirt')), 'a'],
  ['an unparsable branch', 75, unchosen('{'), 'a', 'error json/syntax'],
  ['UVs outside in a branch', 84, unchosen(OVERSHOOT, { 'textures/item/holed.png': holed() }), 'missingno', 'error model/uv-out-of-range'],
  ['a later field', 55, { 'items/stick.json': { model: node('a'), oversized_in_gui: true } }, 'a', 'warning item/field-ignored'],
  ['a later special model', 55, { 'items/stick.json': { model: { type: 'special', base: 'item/a', model: { type: 'player_head' } } } }, 'missingno', 'error item/invalid'],
])('an item with %s, in format %i', async (_, resourceFormat, files, ...expected) => {
  const { shows, problems } = await loadItems(files, resourceFormat);
  expect([shows(), ...problems.map(unplaced)]).toEqual(expected);
});

test('a fault that takes a whole item names its definition', async () => {
  const { problems } = await loadOver({
    'items/paper.json': { model: node('b') },
    'models/item/b.json': flat('item/stick', 'item/nope'),
  });
  expect(problems[0].message).toMatch(/blocks atlas.*all of minecraft:items\/paper.json is the missing cube/);
});
