import { pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import type { Equipment } from '../../protocol/play-state.ts';

const MOST_ARMOR = 30;
const PIECES = { head: 'helmet', chest: 'chestplate', legs: 'leggings', feet: 'boots' };
/** In the order of `PIECES`. */
const MATERIALS = {
  leather: [1, 3, 2, 1],
  copper: [2, 4, 3, 1],
  golden: [2, 5, 3, 1],
  chainmail: [2, 5, 4, 1],
  iron: [2, 6, 5, 2],
  diamond: [3, 8, 6, 3],
  netherite: [3, 8, 6, 3],
  turtle: [2],
};
/** By 'slot item'. */
const USUAL = new Map(
  Object.entries(MATERIALS).flatMap(([material, points]) =>
    Object.entries(PIECES).map(([slot, piece], at) => [`${slot} ${material}_${piece}`, points[at]]),
  ),
);

function pointsOf(slot: string, { id, components }: ItemStack): number {
  const modifiers = components['minecraft:attribute_modifiers'];
  if (!Array.isArray(modifiers)) return USUAL.get(`${slot} ${pathOf(id)}`) ?? 0;
  const groups = ['any', slot, slot in PIECES ? 'armor' : 'hand'];
  return modifiers
    .filter(isJsonObject)
    .filter(({ type, operation }) => /^(minecraft:)?(generic\.)?armor$/.test(String(type)) && operation === 'add_value')
    .reduce((sum, each) => sum + (groups.includes(String(each.slot ?? 'any')) ? Number(each.amount) || 0 : 0), 0);
}

export function armorOf(equipment: Equipment): number {
  const sum = Object.entries(equipment).reduce((points, [slot, stack]) => points + pointsOf(slot, stack), 0);
  return Math.floor(Math.max(0, Math.min(MOST_ARMOR, sum)));
}
