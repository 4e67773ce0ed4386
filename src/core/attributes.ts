import { componentIn, type ItemStack } from './item-stack.ts';
import { isJsonObject } from './json.ts';

/** What an item in an equipment slot adds to an attribute, such as 'armor'. Factors are left out. */
export function addedBy(stack: ItemStack, slot: string, attribute: string): number {
  const modifiers = componentIn(stack, 'minecraft:attribute_modifiers');
  const groups = ['any', slot, slot.endsWith('hand') ? 'hand' : 'armor'];
  return (Array.isArray(modifiers) ? modifiers.filter(isJsonObject) : [])
    .filter(({ type }) => String(type).replace(/^(minecraft:)?(generic\.)?/, '') === attribute)
    .filter((each) => each.operation === 'add_value' && groups.includes(String(each.slot ?? 'any')))
    .reduce((sum, { amount }) => sum + (Number(amount) || 0), 0);
}
