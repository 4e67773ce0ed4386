import { type Id, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { fieldOf } from './data-fields.ts';
import type { Piece } from './piece.ts';

export const ITEM_GLINT: Id = 'minecraft:textures/misc/enchanted_glint_item.png';

const ALWAYS_GLINTING =
  /^(enchanted_(book|golden_apple)|experience_bottle|written_book|nether_star|end_crystal|debug_stick)$/;

export function armourGlint(resourceFormat: number): Id {
  return `minecraft:textures/misc/enchanted_glint_${rulesFor(resourceFormat).armourGlintName ? 'armor' : 'entity'}.png`;
}

export function hasGlint({ id, components }: ItemStack): boolean {
  const { 'minecraft:enchantment_glint_override': override, 'minecraft:enchantments': written } = components;
  if (override !== undefined) return Boolean(override);
  // Before 1.21.5 the levels lay one step down.
  const levels = fieldOf(written, 'levels') ?? written;
  const isEnchanted = isJsonObject(levels) && Object.keys(levels).length > 0;
  return isEnchanted || 'minecraft:lodestone_tracker' in components || ALWAYS_GLINTING.test(pathOf(id));
}

/** Of armour, only the first layer glints. */
export function withGlint(pieces: readonly Piece[], glint: Id): Piece[] {
  return pieces.map((piece, at) => (at === 0 || piece.pipeline !== 'armor' ? { ...piece, glint } : piece));
}
