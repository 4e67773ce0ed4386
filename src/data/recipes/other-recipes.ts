import { type ItemStack, stackOf } from '../../core/item-stack.ts';
import type { DataCursor } from '../data-cursor.ts';
import { type IdSet, readMember } from '../id-set.ts';
import { readStack } from '../read-stack.ts';
import { readIngredient } from './ingredient.ts';

/** What a furnace or a stonecutter lists. */
export interface Conversion {
  /** The recipe's type, such as 'smelting'. */
  readonly kind: string;
  readonly ingredient: IdSet;
  readonly result: ItemStack;
}

/** Before 1.20.5 a furnace's or a stonecutter's result is a bare id. */
function readConversion(kind: string, recipe: DataCursor): Conversion {
  const ingredient = readIngredient(recipe.at('ingredient'));
  const result = recipe.at('result');
  if (recipe.grammar.rules.itemComponents) return { kind, ingredient, result: readStack(result) };
  const id = readMember(result, 'item');
  return { kind, ingredient, result: stackOf(id, kind === 'stonecutting' ? recipe.at('count').integer() : 1) };
}

function readCooking(kind: string, recipe: DataCursor): Conversion {
  const conversion = readConversion(kind, recipe);
  recipe.given('experience')?.number();
  recipe.given('cookingtime')?.integer();
  return conversion;
}

/** A slot that takes nothing is an empty list before 1.21.2, and left out from then on. */
function checkSmithing(recipe: DataCursor): void {
  for (const key of ['template', 'base', 'addition']) {
    const slot = recipe.at(key);
    const isEmpty = recipe.grammar.rules.bareIngredients
      ? slot.value === undefined
      : JSON.stringify(slot.value) === '[]';
    if (!isEmpty) readIngredient(slot);
  }
}

function checkTransmute(recipe: DataCursor): void {
  for (const key of ['input', 'material']) readIngredient(recipe.at(key));
  const result = recipe.at('result');
  if (typeof result.value === 'string' || !recipe.grammar.rules.nbtText) readMember(result, 'item');
  // From 26.3 a result without an id is the input's item.
  else if (result.given('id') || !recipe.grammar.rules.typedLoot) readStack(result);
}

/** Checks a recipe of a type that is not run here, and gives what a screen lists of it. */
export function checkOtherRecipe(type: string, recipe: DataCursor): Conversion | undefined {
  if (/^(smelting|blasting|smoking|campfire_cooking)$/.test(type)) return readCooking(type, recipe);
  if (type === 'stonecutting') return readConversion(type, recipe);
  if (type === 'crafting_transmute') checkTransmute(recipe);
  else if (type.startsWith('smithing_')) checkSmithing(recipe);
  else recipe.unchecked(`the fields of the recipe type ${type}`);
  if (type === 'smithing_transform') readStack(recipe.at('result'));
  return undefined;
}
