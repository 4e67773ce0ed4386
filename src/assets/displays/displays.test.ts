import { mat4, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { quadsOfBox } from '../entities/boxes.ts';
import type { EntityAssets } from '../entities/entities.ts';
import { placedPieces } from '../entities/model.ts';
import { normalOf, piece } from '../entities/piece.ts';
import { placed } from '../items/transforms.ts';
import { appearanceIn, between, transform } from './appearance.ts';
import { boundsOf } from './bounds.ts';
import { heapOf, hovering } from './dropped.ts';
import { textIn } from './fields.ts';
import { frameLook } from './item-frame.ts';
import { paintingTiles } from './painting.ts';

const rounded = (values) => Array.from(values, (value: number) => Math.round(value * 1e4) / 1e4 + 0);
const bounds = (pieces) => {
  const { min, max } = boundsOf(placed(pieces, mat4.create()));
  return rounded([...min, ...max]);
};
const slab = (size, min) => [piece(quadsOfBox({ uv: [0, 0], size, min }, [16, 16]), { file: 'a:b' })];
const NO_TURN = [0, 0, 0, 1];
const QUARTER = { axis: [0, 0, 1], angle: Math.PI / 2 };
const parts = (given) => ({
  transformation: {
    translation: [0, 0, 0],
    left_rotation: NO_TURN,
    scale: [1, 1, 1],
    right_rotation: NO_TURN,
    ...given,
  },
});
const moves = (appearance, point) =>
  rounded(vec3.transformMat4([0, 0, 0], point, transform(mat4.create(), appearance)));

describe('a transformation', () => {
  test.each([
    ['turns right, then scales', parts({ right_rotation: QUARTER, scale: [2, 3, 1] }), [0, 3, 0]],
    [
      'scales, turns left, then moves',
      parts({ left_rotation: QUARTER, scale: [2, 3, 1], translation: [1, 0, 0] }),
      [1, 2, 0],
    ],
    ['scales by the square of a quaternion', parts({ left_rotation: [0, 0, 1, 1] }), [0, 2, 0]],
    ['is a matrix by rows', { transformation: [1, 0, 0, 5, 2, 1, 0, 6, 0, 0, 1, 7, 0, 0, 0, 1] }, [6, 8, 7]],
    ['is ignored without all four fields', { transformation: { scale: [2, 2, 2] } }, [1, 0, 0]],
  ])('%s', (_, data, expected) => {
    expect(moves(appearanceIn(data), [1, 0, 0])).toEqual(expected);
  });

  test('turns the shorter way, while colours mix by channel', () => {
    const from = appearanceIn({ background: 0x00ff0000, text_opacity: -1 });
    const left_rotation = { axis: [0, 0, 1], angle: 1.5 * Math.PI };
    const to = appearanceIn({ ...parts({ left_rotation }), background: -0xffff01, text_opacity: 55 });
    const half = between(from, to, 0.5);
    expect(moves(half, [1, 0, 0])).toEqual([Math.SQRT1_2, -Math.SQRT1_2, 0].map((each) => expect.closeTo(each, 3)));
    expect([half.background, half.textOpacity]).toEqual([0x7f7f007f, 155]);
  });
});

test('text is a string of JSON only before 1.21.5', () => {
  expect([46, 55].map((format) => textIn('{"text":"a"}', format))).toEqual([{ text: 'a' }, '{"text":"a"}']);
  expect([textIn('not json', 46), textIn(null, 97)]).toEqual(['not json', '']);
});

describe('an item frame', () => {
  const assets = {
    framePieces: () => slab([1, 1, 1 / 16], [0, 0, 15 / 16]),
    itemPieces: () => slab([0.2, 1, 0], [-0.1, 0, 0]),
  } as unknown as EntityAssets;
  const look = (data) => frameLook('minecraft:item_frame', { Item: { id: 'stick' }, ...data }, assets);

  test.each([
    [0, 1, 0.4375],
    [1, 1, -0.5],
    [2, 2, 0.4375],
    [3, 2, -0.5],
    [4, 0, 0.4375],
    [5, 0, -0.5],
  ])('that faces %i lies against the opposite side', (Facing, axis, least) => {
    const box = bounds(look({ Facing }).frame);
    expect([box[axis], box[axis + 3]]).toEqual([least, least + 1 / 16]);
  });

  test('turns its item clockwise, and without a frame holds it at the wall', () => {
    expect(bounds(look({ Facing: 3, ItemRotation: 2 }).item)).toEqual([0, -0.05, -0.4375, 0.5, 0.05, -0.4375]);
    const { frame, item } = look({ Facing: 3, Invisible: 1 });
    expect([frame, bounds(item)[2]]).toEqual([[], -0.5]);
  });
});

test("a painting grows up and to the viewer's right, with every face outward", () => {
  const registries = { painting_variant: { 'a:b': { asset_id: 'a:c', width: 4, height: 2 } } };
  const pieces = (facing) => paintingTiles({ variant: 'a:b', facing }, registries).flatMap((tile) => tile.pieces);
  expect(bounds(pieces(0))).toEqual([-1.5, -0.5, -0.5, 2.5, 1.5, -0.4375]);
  expect(bounds(pieces(1))).toEqual([0.4375, -0.5, -1.5, 0.5, 1.5, 2.5]);
  expect(pieces(0)[0].skin).toEqual({ atlas: 'minecraft:paintings', sprite: 'a:c' });
  for (const quad of pieces(0).flatMap(({ quads }) => quads)) {
    const outward = vec3.subtract([0, 0, 0], quad.positions.slice(0, 3), [0.5, 0.5, -0.47]);
    expect(vec3.dot(outward, normalOf(quad))).toBeGreaterThan(0);
  }
});

test('a dropped stack has more copies with its count, and floats by its lowest point', () => {
  const flat = slab([0.5, 0.5, 1 / 32], [-0.25, -0.125, -1 / 64]);
  expect([1, 2, 16, 17, 33, 49, 99].map((count) => heapOf(flat, count).length)).toEqual([1, 2, 2, 3, 4, 5, 5]);
  expect(bounds(heapOf(flat, 17))[5]).toBe(0.0625);
  expect([0, 5 * Math.PI].map((time) => bounds(placedPieces(flat, hovering(flat, time, 0)))[1])).toEqual([
    0.1625, 0.2625,
  ]);
});
