import { expect, test } from 'vitest';
import { otherNames, whatMoved } from './moves.ts';

const texture = (name) => name && `minecraft:textures/${name}.png`;

test.each([
  ['entity/pig/pig', 15, 97, 'entity/pig/pig_temperate', '1.21.5'],
  ['entity/pig/pig', 15, 75, 'entity/pig/temperate_pig', '1.21.5'],
  ['entity/pig/pig_temperate', 97, 46, 'entity/pig/pig', '26.1'],
  ['block/grass', 18, 22, 'block/short_grass', '1.20.3'],
  ['item/spawn_egg', 46, 97, undefined, '1.21.5'],
])('%s, from format %d to %d, is %s', (name, from, to, expected, release) => {
  expect(whatMoved(texture(name), from, to)).toMatchObject({ file: texture(expected), left: { release } });
});

test('a change outside the two versions does not count', () => {
  expect(whatMoved(texture('block/grass'), 22, 97)).toBeUndefined();
  expect(whatMoved(texture('block/grass'), 15, 18)).toBeUndefined();
});

test('a layout is given in the direction of the way', () => {
  const cube = texture('entity/slime/magmacube');
  expect(whatMoved(cube, 34, 46)).toMatchObject({ file: cube, layout: { from: [64, 32], to: [64, 64] } });
  expect(whatMoved(cube, 46, 34)).toMatchObject({ file: cube, layout: { from: [64, 64], to: [64, 32] } });
});

test('a file has its earlier and its later names', () => {
  const names = ['entity/pig/pig', 'entity/pig/pig_temperate'].map(texture);
  expect(otherNames(texture('entity/pig/temperate_pig')).sort()).toEqual(names);
});
