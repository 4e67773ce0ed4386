import { expect, test } from 'vitest';
import { findVersion } from '../../../core/versions.ts';
import { gameDataOf } from './game-data-names.ts';
import { GameNames } from './game-names.ts';

test.each([
  ['1.20.1', 'block/cube_all', true],
  ['1.20.1', 'block/cube_al', false],
  ['1.20.1', 'block/grass', true],
  ['1.20.1', 'block/door_bottom', false],
  ['1.21.1', 'item/stone', true],
  ['1.21.4', 'item/stone', false],
  ['1.21.5', 'item/handheld', true],
  ['1.21.5', 'item/handhold', false],
  ['1.21.2', 'item/pale_oak_planks', undefined],
  ['1.21.2', 'equipment/iron', undefined],
  ['1.21.9', 'block/chain', false],
  ['26.3', 'block/oak_sign_0', false],
  ['1.19', 'block/door_bottom', undefined],
])('%s has the model %s: %s', (version, model, verdict) => {
  expect(new GameNames(findVersion(version).formats.assets[0]).has(`minecraft:models/${model}.json`)).toBe(verdict);
});

test.each([
  ['1.21.1', 'tags/block', 'tall_flowers', true],
  ['1.21.4', 'tags/block', 'tall_flowers', false],
  ['1.21.2', 'tags/block', 'tall_flowers', undefined],
  ['1.21.5', 'tags/block', 'logs', true],
  ['1.21.5', 'tags/block', 'log', false],
  ['1.20.1', 'tags/item', 'tools', undefined],
  ['1.20.1', 'tags/item', 'pale_oak_logs', false],
  ['1.20.1', 'worldgen/biome', 'plain', false],
  ['1.20.1', 'predicate', 'mine', false],
  ['26.2', 'enchantment', 'sharpnes', false],
  ['26.2', 'advancement', 'recipes/root', true],
  ['26.2', 'advancement', 'recipes/misc/stick', undefined],
])('%s has the %s %s: %s', (version, kind, name, verdict) => {
  expect(gameDataOf(findVersion(version))(kind, `minecraft:${name}`)).toBe(verdict);
});
