import { ARMOR_SHAPES } from './gear.ts';

export const TRIM_MATERIALS = 'amethyst copper diamond emerald gold iron lapis netherite quartz redstone resin'.split(
  ' ',
);
const DARKER = ['copper', 'diamond', 'gold', 'iron', 'netherite'];

/** A trim of the armour's own material is darker, so that it shows. */
export function trimPalette(trim: string, armor: string): string {
  return armor.startsWith(trim) && DARKER.includes(trim) ? `${trim}_darker` : trim;
}

/** The source of the items atlas that colours the trims. */
export const TRIM_SOURCE = {
  type: 'minecraft:paletted_permutations',
  textures: Object.keys(ARMOR_SHAPES).map((piece) => `minecraft:trims/items/${piece}_trim`),
  palette_key: 'minecraft:trim_base',
  permutations: Object.fromEntries(
    [...TRIM_MATERIALS, ...DARKER.map((trim) => `${trim}_darker`)].map((name) => [name, `minecraft:trim/${name}`]),
  ),
};
