import { expect, test } from 'vitest';
import { stackOf } from '../../core/item-stack.ts';
import { readSource } from './fields.ts';
import { TINTS } from './tints.ts';

const colorOf = (contents) =>
  readSource(
    TINTS,
    { type: 'potion', default: 0x385dc6 },
    stackOf('minecraft:potion', 1, { 'minecraft:potion_contents': contents }),
  );

test.each([
  ['wind_charged', 0xbdc9ff],
  ['weaving', 0x78695a],
  ['oozing', 0x99ffa3],
  ['infested', 0x8c9b8c],
  ['turtle_master', 0x8d82e6],
  ['long_turtle_master', 0x8d82e6],
  ['strong_turtle_master', 0x8d85e6],
  ['strong_healing', 0xf82423],
  ['long_swiftness', 0x33ebff],
  ['water', 0x385dc6],
])('a potion of %s has the colour of its effects', (potion, color) => {
  expect(colorOf({ potion: `minecraft:${potion}` })).toBe(color);
});

test('custom effects mix in by their levels, unless they show no particles', () => {
  const custom_effects = [
    { id: 'minecraft:resistance', amplifier: 2 },
    { id: 'slowness', amplifier: 2 },
    { id: 'wither', show_particles: false },
  ];
  expect(colorOf({ potion: 'minecraft:slowness', custom_effects })).toBe(0x8d82e6);
  expect(colorOf({ custom_effects, custom_color: 0x123456 })).toBe(0x123456);
});
