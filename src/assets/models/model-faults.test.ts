import { expect, test } from 'vitest';
import { outlineOf } from '../testing/author.ts';
import { box, cubeOf, holed, loadOver, only, opaque } from './testing/model-packs.ts';

const STONE = 'models/block/stone.json';
const CUBE = 'models/block/cube.json';
const own = (element, all = 'block/dirt') => ({ textures: { all, particle: '#all' }, elements: [element] });
/** The whole file on line 1. */
const flat = JSON.stringify;

// biome-ignore format: a table
test.each([
  ['a stray brace', { [STONE]: `${flat(cubeOf('block/dirt'))}}` }, 'dirt'],
  ['a face that names its variable without #', { [STONE]: own(box({}, { texture: 'all' })) }, 'dirt'],
  ['a missing texture that nothing draws', { 'models/block/spare.json': cubeOf('block/nope') }, 'stone'],
  ['a missing texture', { [STONE]: cubeOf('block/nope') }, 'missingno', `error model/missing-texture mine ${STONE}:4`],
  ['a texture in no atlas', { [STONE]: cubeOf('x/a'), 'textures/x/a.png': opaque() }, 'missingno', `error model/texture-outside-atlas mine ${STONE}:4`],
  ['an item texture', { [STONE]: cubeOf('item/stick') }, 'missingno', `error model/item-texture mine ${STONE}:4`],
  ['a circular variable', { [STONE]: cubeOf('#all') }, 'missingno', `error model/unresolved-variable mine ${STONE}:4`],
  ['a child that forgets a variable', { [STONE]: { parent: 'block/cube' } }, 'missingno', `error model/unresolved-variable mine ${STONE}:1`],
  ['a slip in a shared parent', { [CUBE]: flat({ textures: { particle: '#all' }, elements: [box({}, { texture: '#al' })] }) }, 'missingno', `error model/unresolved-variable mine ${CUBE}:1`],
  ['a broken shared parent', { [CUBE]: '{\n"elements": [],\n}' }, 'missingno', `error json/trailing-comma mine ${CUBE}:2`],
  ['a broken model that nothing draws', { 'models/block/spare.json': '[]' }, 'stone', 'warning model/invalid mine models/block/spare.json:1'],
  ['a cycle', { [CUBE]: { parent: 'block/stone' } }, 'missingno', `error model/parent-cycle mine ${CUBE}:2`],
  ['an absent parent', { [STONE]: { parent: 'builtin/entity' } }, 'missingno', `error model/missing-parent mine ${STONE}:2`],
  ['an absent parent of a whole model', { [STONE]: { parent: 'nope', ...own(box()) } }, 'dirt', `warning model/missing-parent mine ${STONE}:2`],
  ['an absent model', { 'blockstates/stone.json': only('nope') }, 'missingno', 'error blockstate/missing-model mine blockstates/stone.json:4'],
  ['an unknown block', { 'blockstates/grass.json': '{' }, 'stone', 'warning blockstate/unknown-block mine blockstates/grass.json'],
  ['default UVs that leave a holed texture', { [STONE]: flat(own(box({ to: [20, 16, 16] }), 'block/glass')) }, 'missingno', `error model/uv-out-of-range mine ${STONE}:1`],
  ['shade: false', { [STONE]: flat(own(box({ shade: false }))) }, 'dirt', `warning model/shade-ignored mine ${STONE}:1`],
  ['an unknown cullface', { [STONE]: flat(own(box({}, { cullface: 'top' }))) }, 'dirt', `warning model/unknown-cullface mine ${STONE}:1`],
])('%s', async (_, files, ...expected) => {
  const { look, problems } = await loadOver(files);
  expect([look(), ...problems.map(outlineOf)]).toEqual(expected);
});

test.each([
  [75, 0, []],
  [84, 1, [`warning model/tint-ignored mine ${STONE}:1`]],
])('in format %i, a fern with tintindex 1 is drawn with %i', async (resourceFormat, tintIndex, expected) => {
  const mine = { [STONE]: flat(own(box({}, { tintindex: 1 }))) };
  const { quads, problems } = await loadOver(mine, { resourceFormat }, { 'blockstates/fern.json': only('stone') });
  expect([quads('fern')[0].tintIndex, problems.map(outlineOf)]).toEqual([tintIndex, expected]);
});

test("a hole in a texture that the base's UVs leave is laid to the texture", async () => {
  const base = { [STONE]: own(box({ to: [20, 16, 16] }), 'block/stone') };
  const { problems } = await loadOver({ 'textures/block/stone.png': holed() }, {}, base);
  expect(problems.map(outlineOf)).toEqual(['error model/uv-out-of-range mine textures/block/stone.png']);
});

test.each([
  [box({ to: [33, 16, 16] }), '"elements[0].to" holds 33'],
  [box({ from: ['8', 0, 0] }), '"elements[0].from[0]" must be a number'],
  [box({ faces: {} }), 'is empty'],
  [box({}, {}, ['top']), '"elements[0].faces.top" is no face'],
  [box({}, { rotation: 45 }), 'must be 0, 90, 180 or 270'],
  [box({ rotation: { axis: 'y', angle: 45 } }), '"elements[0].rotation.origin" is missing'],
  [box({ light_emission: 16 }), 'must be from 0 to 15'],
])('a bad element rejects its file: %#', async (element, cause) => {
  const { look, problems } = await loadOver({ [STONE]: own(element) });
  expect(look()).toBe('missingno');
  expect(problems).toMatchObject([
    { severity: 'error', code: 'model/invalid', message: expect.stringContaining(cause) },
  ]);
});

test('the nearest model that sets a field wins, and scalars are coerced', async () => {
  const { state } = await loadOver({
    [CUBE]: { ambientocclusion: 1, textures: { particle: '#all' }, elements: [box()] },
    'models/block/dirt.json': { ...cubeOf('block/dirt'), ambientocclusion: 'true', elements: [] },
  });
  expect(state('stone').ambientOcclusion).toBe(false);
  expect(state('dirt')).toMatchObject({ ambientOcclusion: true, parts: [], particle: 'minecraft:block/dirt' });
});
