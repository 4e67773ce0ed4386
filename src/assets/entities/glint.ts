import { type Id, pathOf } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { rulesFor } from '../version-rules.ts';
import { fieldOf } from './data-fields.ts';
import { type Piece, piece } from './piece.ts';

export const ITEM_GLINT: Id = 'minecraft:textures/misc/enchanted_glint_item.png';

const ALWAYS_GLINTING =
  /^(enchanted_(book|golden_apple)|experience_bottle|written_book|nether_star|end_crystal|debug_stick)$/;
/** Three quarters, the game's default. */
const STRENGTH = 0xbfbfbf;
/** The share of the glint's width and height that one skin shows. */
const WINDOW = 0.5;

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

/** The pieces, and over them a glint that covers each face once, however many layers lie in it. */
export function withGlint(pieces: readonly Piece[], file: Id): Piece[] {
  if (pieces.length === 0) return [];
  const faces = new Map(pieces.flatMap(({ quads }) => quads.map((quad) => [quad.positions.join(), quad] as const)));
  const quads = Array.from(faces.values(), ({ positions, uvs }) => ({
    positions,
    uvs: uvs.map((share) => share * WINDOW),
  }));
  return [...pieces, piece(quads, { file }, { color: STRENGTH, alpha: 'glint', twoSided: pieces[0].twoSided })];
}
