import { expect, test } from 'vitest';
import { stateOf } from '../core/blocks/state-names.ts';
import { offsetPosition, shapePosition } from './block-offset.ts';
import { obstaclesNear } from './collision.ts';
import { pickBlock } from './pick.ts';
import { Scene } from './testing/scene.ts';

// The seed of the column at the origin is 0, which takes each offset to its least.
test.each([
  ['bamboo', [-0.25, 5, -0.25], true],
  ['poppy', [-0.25, 5, -0.25], true],
  ['mangrove_propagule', [-0.25, 5, -0.25], true],
  ['pointed_dripstone', [-0.125, 5, -0.125], true],
  ['short_grass', [-0.25, 4.8, -0.25], false],
  ['small_dripleaf', [-0.25, 4.9, -0.25], false],
  ['potted_dandelion', [0, 5, 0], false],
])('%s stands at %j', (name, place, movesShapes) => {
  expect(offsetPosition(stateOf(name), [0, 5, 0], [0, 64, 0])).toEqual(place);
  expect(shapePosition(stateOf(name), [0, 5, 0])).toEqual(movesShapes ? place : [0, 5, 0]);
});

test('bamboo is pointed at, and stands in the way, where it is drawn', () => {
  const scene = new Scene().put([0, 1, 0], 'bamboo');
  const hits = [0.15, 0.6].map((x) => pickBlock(scene, [x, 1.5, -2], [0, 0, 1])?.block);
  expect(hits).toEqual([[0, 1, 0], undefined]);
  const [stalk] = obstaclesNear(scene, [0, 1, 0, 0.9, 2, 0.9], [0, 0, 0]).filter((box) => box[1] === 1);
  expect((stalk[0] + stalk[3]) / 2).toBe(0.25);
});
