import { type Id, pathOf } from '../identifier.ts';
import type { MenuName } from './menus.ts';

/** With the width and height of what is aimed at, in blocks. */
const ENTITY_MENUS: readonly (readonly [types: RegExp, name: MenuName, width: number, height: number])[] = [
  [/^(villager|wandering_trader)$/, 'merchant', 0.6, 1.95],
  [/llama$/, 'horse', 0.9, 1.87],
  [/^camel/, 'horse', 1.7, 2.375],
  [/(horse|donkey|mule)$/, 'horse', 1.4, 1.6],
  [/nautilus$/, 'nautilus', 0.875, 0.95],
  [/chest_(minecart|boat|raft)$/, 'generic_9x3', 1, 0.7],
  [/^hopper_minecart$/, 'hopper', 1, 0.7],
];

/** Undefined if using the entity opens nothing. */
export function menuOfEntity(type: Id): { name: MenuName; width: number; height: number } | undefined {
  const found = ENTITY_MENUS.find(([types]) => types.test(pathOf(type)));
  return found && { name: found[1], width: found[2], height: found[3] };
}
