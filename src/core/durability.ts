import { pathOf } from './identifier.ts';
import type { ItemStack } from './item-stack.ts';

const TOOL_USES = { wooden: 59, stone: 131, copper: 190, iron: 250, golden: 32, diamond: 1561, netherite: 2031 };
/** A piece of armour lasts its material's factor times its own. */
const ARMOR_MATERIALS = {
  leather: 5,
  chainmail: 15,
  copper: 11,
  iron: 15,
  golden: 7,
  diamond: 33,
  netherite: 37,
  turtle: 25,
};
const ARMOR_PIECES = { helmet: 11, chestplate: 16, leggings: 15, boots: 13 };

const USES = new Map<string, number>([
  ...Object.entries(TOOL_USES).flatMap(([material, uses]) =>
    ['sword', 'spear', 'pickaxe', 'axe', 'shovel', 'hoe'].map((tool) => [`${material}_${tool}`, uses] as const),
  ),
  ...Object.entries(ARMOR_MATERIALS).flatMap(([material, factor]) =>
    Object.entries(ARMOR_PIECES).map(([piece, uses]) => [`${material}_${piece}`, factor * uses] as const),
  ),
  ...Object.entries({
    bow: 384,
    brush: 64,
    carrot_on_a_stick: 25,
    crossbow: 465,
    elytra: 432,
    fishing_rod: 64,
    flint_and_steel: 64,
    mace: 500,
    shears: 238,
    shield: 336,
    trident: 250,
    warped_fungus_on_a_stick: 100,
    wolf_armor: 64,
  }),
]);

/** 0 for an item that does not wear. */
export function maxDamageOf({ id, components }: ItemStack): number {
  const own = components['minecraft:max_damage'];
  return typeof own === 'number' ? Math.max(0, own) : (USES.get(pathOf(id)) ?? 0);
}
