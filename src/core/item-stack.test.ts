import { expect, test } from 'vitest';
import { canStack, jsonContains, maxStackSize, stackOf } from './item-stack.ts';
import { isItem } from './items.ts';

test('stacks join when their components are equal, in any order', () => {
  const stick = (components) => stackOf('minecraft:stick', 1, components);
  expect(canStack(stick({ a: 1, b: [true] }), stick({ b: [1], a: 1 }))).toBe(true);
  expect(canStack(stick({ a: 1 }), stick({ a: 1, b: 2 }))).toBe(false);
});

test('a partial match looks inside lists', () => {
  expect(jsonContains({ a: [{ b: 1, c: 2 }, 3], d: 4 }, { a: [3, { c: 2 }] })).toBe(true);
  expect(jsonContains({ a: [1] }, { a: [] })).toBe(false);
});

test('stack sizes', () => {
  const sizes = ['stone', 'oak_sign', 'iron_axe'].map((name) => maxStackSize(stackOf(`minecraft:${name}`)));
  expect(sizes).toEqual([64, 16, 1]);
  expect(maxStackSize(stackOf('minecraft:stone', 1, { 'minecraft:max_stack_size': 5 }))).toBe(5);
});

test('not every block is an item', () => {
  const names = ['brick_wall', 'pig_spawn_egg', 'wall_torch', 'water', 'stik'];
  expect(names.filter((name) => isItem(`minecraft:${name}`))).toEqual(['brick_wall', 'pig_spawn_egg']);
});
