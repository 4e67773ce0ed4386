import type { Id } from '../../core/identifier.ts';
import type { ItemStack } from '../../core/item-stack.ts';
import type { GameData } from '../game-data.ts';
import { type IdSet, isInSet } from '../id-set.ts';
import { type Grid, trimmed } from './recipe.ts';

type Accepts = (ingredient: IdSet, stack: ItemStack) => boolean;

/** What a crafting grid makes, given row by row. Of several recipes that fit, the first by id. */
export function craft(
  { recipes, tags }: Pick<GameData, 'recipes' | 'tags'>,
  cells: readonly (ItemStack | undefined)[],
  width: number,
): { readonly id: Id; readonly result: ItemStack } | undefined {
  const grid = trimmed({ width, cells });
  const stacks = cells.filter((stack) => stack !== undefined);
  const accepts: Accepts = (ingredient, stack) => isInSet(tags, 'item', ingredient, stack.id);
  for (const id of recipes.keys()) {
    const recipe = recipes.get(id);
    if (!recipe || recipe.type === 'not_run') continue;
    const fits =
      recipe.type === 'shaped'
        ? fitsShape(recipe.pattern, grid, accepts)
        : pairsUp(recipe.ingredients, stacks, accepts);
    if (fits) return { id, result: recipe.result };
  }
  return undefined;
}

function fitsShape(pattern: Grid<IdSet>, { width, cells }: Grid<ItemStack>, accepts: Accepts): boolean {
  if (pattern.width !== width || pattern.cells.length !== cells.length) return false;
  return [false, true].some((mirrored) =>
    pattern.cells.every((ingredient, at) => {
      const stack = cells[mirrored ? at + width - 1 - 2 * (at % width) : at];
      return ingredient && stack ? accepts(ingredient, stack) : !ingredient && !stack;
    }),
  );
}

/** Bipartite matching: an ingredient may take a stack from another, if that one finds a new stack. */
function pairsUp(ingredients: readonly IdSet[], stacks: readonly ItemStack[], accepts: Accepts): boolean {
  if (ingredients.length !== stacks.length) return false;
  const owners = new Map<number, IdSet>();
  const place = (ingredient: IdSet, tried: Set<number>): boolean =>
    stacks.some((stack, at) => {
      if (tried.has(at) || !accepts(ingredient, stack)) return false;
      const owner = owners.get(at);
      if (owner && !place(owner, tried.add(at))) return false;
      owners.set(at, ingredient);
      return true;
    });
  return ingredients.every((ingredient) => place(ingredient, new Set()));
}
