import { expect, test } from 'vitest';
import { DIRECTION_NAMES, DOWN, EAST, NORTH, UP } from '../../core/direction.ts';
import { box, holed, loadOver, only } from './testing/model-packs.ts';

async function bake(element, { pose = {}, all = 'block/stone', files = {}, resourceFormat = 97 } = {}) {
  const model = { textures: { all, particle: '#all' }, elements: [element] };
  const pack = { 'models/block/stone.json': model, 'blockstates/stone.json': only('stone', pose), ...files };
  return (await loadOver(pack, { resourceFormat })).quads();
}

const sixteenths = (values) => values.map((value) => value * 16);
const reach = (quads, axis) =>
  Math.max(...quads.flatMap(({ positions }) => positions.filter((_, at) => at % 3 === axis)));

test.each([
  ['down', [1, 7, 5, 13], '001 000 100 101'],
  ['up', [1, 3, 5, 9], '010 011 111 110'],
  ['north', [11, 9, 15, 14], '110 100 000 010'],
  ['south', [1, 9, 5, 14], '011 001 101 111'],
  ['west', [3, 9, 9, 14], '010 000 001 011'],
  ['east', [7, 9, 13, 14], '111 101 100 110'],
])('the corners and default UVs of the %s face', async (name, [u1, v1, u2, v2], corners) => {
  const [from, to] = [
    [1, 2, 3],
    [5, 7, 9],
  ];
  const [quad] = await bake(box({ from, to }, {}, [name]));
  const picks = [...corners.replaceAll(' ', '')];
  expect(sixteenths(quad.positions)).toEqual(picks.map((pick, at) => [from, to][pick][at % 3]));
  expect(sixteenths(quad.uvs)).toEqual([u1, v1, u1, v2, u2, v2, u2, v1]);
  expect(DIRECTION_NAMES[quad.face]).toBe(name);
});

test('a face rotation shifts the corners of its UVs', async () => {
  const [quad] = await bake(box({}, { uv: [1, 2, 3, 4], rotation: 90 }, ['up']));
  expect(sixteenths(quad.uvs)).toEqual([1, 4, 3, 4, 3, 2, 1, 2]);
});

test.each([
  [{ x: 90 }, 'up', NORTH],
  [{ y: 90 }, 'north', EAST],
  [{ y: -270 }, 'north', EAST],
  [{ z: 90 }, 'up', EAST],
  [{ x: 90, y: 90, z: 90 }, 'up', DOWN],
])('%j turns the %s face and its cullface', async (pose, name, direction) => {
  const [quad] = await bake(box({}, { cullface: name }, [name]), { pose });
  expect(quad).toMatchObject({ face: direction, cullface: direction, shade: direction });
});

test('uvlock takes (u, v) on the up face to (16 - v, u) at y 90', async () => {
  const [quad] = await bake(box({}, { uv: [1, 2, 3, 4] }, ['up']), { pose: { y: 90, uvlock: true } });
  expect(sixteenths(quad.uvs)).toEqual([12, 1, 12, 3, 14, 3, 14, 1]);
});

test.each([
  [22.5, 1.0824],
  [45, Math.SQRT2],
  [60, 1.1547],
])('rescale at %d° stretches by %d', async (angle, scale) => {
  const rotation = { origin: [0, 0, 0], axis: 'y', angle, rescale: true };
  const quads = await bake(box({ to: [16, 16, 0], rotation }));
  expect(quads).toHaveLength(2);
  expect(reach(quads, 0) / Math.cos((angle * Math.PI) / 180)).toBeCloseTo(scale, 4);
  expect(reach(quads, 1)).toBe(1);
});

test.each([
  [{ axis: 'x', angle: -90 }, NORTH],
  [{ x: 90, y: 90 }, EAST],
  [{ axis: 'x', angle: 0, z: 90 }, UP],
])('the element rotation %j is right-handed', async (angles, face) => {
  const [quad] = await bake(box({ rotation: { origin: [8, 8, 8], ...angles } }, {}, ['up']));
  expect(quad.face).toBe(face);
});

test('an element whose corners are swapped is inside out', async () => {
  const [quad] = await bake(box({ from: [16, 0, 0], to: [0, 16, 16] }, {}, ['up']));
  expect(quad.face).toBe(DOWN);
});

test('shade follows the version, and emission and tint pass through', async () => {
  const north = (fields) => box(fields, { tintindex: 2 }, ['north']);
  expect(await bake(north({ shade: false, light_emission: 7 }))).toMatchObject([
    { shade: NORTH, emission: 7, tintIndex: 2 },
  ]);
  expect(await bake(north({ shade: false }), { resourceFormat: 88 })).toMatchObject([{ shade: UP }]);
  expect(await bake(north({ shade_direction_override: 'up' }))).toMatchObject([{ shade: UP }]);
});

test.each([
  [0, [0.9, 0.9, 16, 16], 'block/glass', 'cutout'],
  [0, [1, 1, 16, 16], 'block/glass', 'solid'],
  [128, [16, 16, 0, 0], 'block/glass', 'translucent'],
  [255, [-8, 0, 24, 16], 'block/glass', 'solid'],
  [0, [-8, 0, 24, 16], { sprite: 'block/glass', force_translucent: true }, 'translucent'],
])('with a texel of alpha %i, the UVs %j of %j are %s', async (alpha, uv, all, layer) => {
  const [quad] = await bake(box({}, { uv }, ['up']), { all, files: { 'textures/block/glass.png': holed(alpha) } });
  expect(quad).toMatchObject({ layer, sprite: 'minecraft:block/glass' });
});

test('a face that a blockstate turns has the corners of its new direction, and its texture turns with it', async () => {
  const { quads } = await loadOver({ 'blockstates/stone.json': only('stone', { y: 90 }) });
  const top = quads().find(({ face }) => face === 1);
  expect(top.positions).toEqual([0, 1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 0]);
  expect(top.uvs).toEqual([0, 1, 1, 1, 1, 0, 0, 0]);
});

test('a face a millionth of a pixel wide is kept', async () => {
  const elements = [box({ from: [8, 0, 8], to: [8.000001, 0.000001, 8.000001] }, {}, ['north'])];
  const { quads } = await loadOver({ 'models/block/stone.json': { textures: { all: 'block/stone' }, elements } });
  expect(quads()).toHaveLength(1);
});
