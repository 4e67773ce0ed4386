import { gzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { stateName, stateOf } from '../../core/blocks/state-names.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';
import { writeNbt } from '../../formats/nbt/write-nbt.ts';
import { dataOf } from '../testing/data-of.ts';
import { structureBlocks, turnedState } from './place.ts';

const FILE = `{size:[2,1,3], palette:[{Name:"oak_log",Properties:{axis:"x"}},{id:"no_such_block"}],
  blocks:[{pos:[1,0,2],state:0},{pos:[0,0,0],state:1}]}`;
const { data, problems } = await dataOf({
  'structure/s.nbt': gzipSync(writeNbt(parseSnbt(FILE))),
  'structure/text.nbt': FILE,
});
const place = (options) => structureBlocks(data.structures.get('minecraft:s'), { random: () => 0.5, ...options });

test.each([
  ['none', 'none', 1, 2, 'x'],
  ['clockwise_90', 'none', -2, 1, 'z'],
  ['180', 'none', -1, -2, 'x'],
  ['counterclockwise_90', 'none', 2, -1, 'z'],
  ['none', 'front_back', -1, 2, 'x'],
  ['clockwise_90', 'left_right', 2, 1, 'z'],
])('rotation %s, mirror %s', (rotation, mirror, x, z, axis) => {
  expect(place({ rotation, mirror })).toEqual([
    { x, y: 0, z, state: stateOf(`oak_log[axis=${axis}]`) },
    { x: 0, y: 0, z: 0, state: stateOf('air') },
  ]);
});

test('integrity leaves blocks out', () => {
  expect([0.4, 0.6].map((integrity) => place({ integrity }).length)).toEqual([0, 2]);
});

test('an unknown block and a bad file are named, and the reload goes on', () => {
  expect(problems.map(({ code }) => code)).toEqual(['structure/unknown-block', 'structure/invalid']);
});

test.each([
  ['oak_fence[north=true,east=true]', 'none', 1, 'oak_fence[east=true,south=true]'],
  ['rail[shape=north_east]', 'none', 1, 'rail[shape=south_east]'],
  ['oak_sign[rotation=1]', 'left_right', 0, 'oak_sign[rotation=7]'],
  ['oak_sign[rotation=1]', 'front_back', 1, 'oak_sign[rotation=3]'],
  ['oak_door[facing=north,hinge=left]', 'left_right', 0, 'oak_door[facing=south,hinge=right]'],
])('%s, mirrored %s and turned %i, is %s', (before, mirror, turns, after) => {
  expect(stateName(turnedState(stateOf(before), mirror, turns))).toBe(stateName(stateOf(after)));
});
