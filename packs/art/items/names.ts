import { englishName } from '../blocks/catalogue.ts';
import { ARMOR_MATERIALS, ARMOR_SHAPES, TOOL_MATERIALS, TOOL_SHAPES } from './gear.ts';
import { GOODS } from './goods.ts';

const pairs = (materials: object, shapes: object): string[] =>
  Object.keys(materials).flatMap((material) => Object.keys(shapes).map((shape) => `${material}_${shape}`));

const NAMES = [
  ...Object.keys(GOODS),
  ...pairs(TOOL_MATERIALS, TOOL_SHAPES),
  ...pairs(ARMOR_MATERIALS, ARMOR_SHAPES),
  'bow',
];

export const ITEM_NAMES = Object.fromEntries(NAMES.sort().map((name) => [`item.minecraft.${name}`, englishName(name)]));
