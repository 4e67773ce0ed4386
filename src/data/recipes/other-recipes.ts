import type { DataCursor } from '../data-cursor.ts';
import { readMember } from '../id-set.ts';
import { readStack } from '../read-stack.ts';
import { readIngredient } from './ingredient.ts';

/** Before 1.20.5 a furnace's or a stonecutter's result is a bare id. */
function checkSingleItem(recipe: DataCursor, needsCount: boolean): void {
  readIngredient(recipe.at('ingredient'));
  const result = recipe.at('result');
  if (recipe.grammar.rules.itemComponents) {
    readStack(result);
    return;
  }
  readMember(result, 'item');
  if (needsCount) recipe.at('count').integer();
}

function checkCooking(recipe: DataCursor): void {
  checkSingleItem(recipe, false);
  recipe.given('experience')?.number();
  recipe.given('cookingtime')?.integer();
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

/** Checks a recipe of a type that is not run here. */
export function checkOtherRecipe(type: string, recipe: DataCursor): void {
  if (/^(smelting|blasting|smoking|campfire_cooking)$/.test(type)) checkCooking(recipe);
  else if (type === 'stonecutting') checkSingleItem(recipe, true);
  else if (type === 'crafting_transmute') checkTransmute(recipe);
  else if (type.startsWith('smithing_')) checkSmithing(recipe);
  else recipe.unchecked(`the fields of the recipe type ${type}`);
  if (type === 'smithing_transform') readStack(recipe.at('result'));
}
