import type { MenuName } from '../../core/menus/menus.ts';
import { isInSet } from '../../data/id-set.ts';
import type { ListedRecipe, Slot } from '../../protocol/play-state.ts';
import type { Game } from '../game.ts';

/** The type of recipe that each menu lists. */
export const CONVERSION_KINDS: Readonly<Partial<Record<MenuName, string>>> = {
  furnace: 'smelting',
  blast_furnace: 'blasting',
  smoker: 'smoking',
  stonecutter: 'stonecutting',
};

/** A menu's recipes. Those whose ingredient is in one of these slots are craftable. */
export function listConversions({ data }: Game, name: MenuName, slots: readonly Slot[]): ListedRecipe[] {
  return data.recipes.keys().flatMap((id) => {
    const recipe = data.recipes.get(id);
    const conversion = recipe?.type === 'not_run' ? recipe.conversion : undefined;
    if (!conversion || conversion.kind !== CONVERSION_KINDS[name]) return [];
    const craftable = slots.some((stack) => stack && isInSet(data.tags, 'item', conversion.ingredient, stack.id));
    return { id, result: conversion.result, craftable };
  });
}
