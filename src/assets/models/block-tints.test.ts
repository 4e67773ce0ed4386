import { expect, test } from 'vitest';
import { stateOf } from '../../core/blocks/state-names.ts';
import { tintOf } from './block-tints.ts';

test.each([
  ['grass_block', 0, { source: 'grass', yOffset: 0 }],
  ['tall_grass[half=upper]', 0, { source: 'grass', yOffset: -1 }],
  ['pink_petals', 1, { source: 'grass' }],
  ['vine', 0, { source: 'foliage', iconColor: 0x48b518 }],
  ['lily_pad', 0, { source: 'fixed', color: 0x208030, iconColor: 0x71c35c }],
  ['melon_stem[age=7]', 0, { color: 0xe0c71c }],
  ['redstone_wire[power=0]', 0, { color: 0x4c0000 }],
  ['redstone_wire[power=15]', 0, { color: 0xff3200 }],
])('%s at index %i', (state, index, tint) => {
  expect(tintOf(stateOf(state), index)).toMatchObject(tint);
});

test.each([
  ['pink_petals', 0],
  ['grass_block', 1],
  ['cherry_leaves', 0],
])('%s is untinted at index %i', (state, index) => {
  expect(tintOf(stateOf(state), index)).toBeUndefined();
});
