import type { Id } from '../../core/identifier.ts';
import { type ItemStack, stackOf } from '../../core/item-stack.ts';
import type { MenuName } from '../../core/menus/menus.ts';
import { isInSet } from '../../data/id-set.ts';
import { craft } from '../../data/recipes/craft.ts';
import type { Recipe } from '../../data/recipes/recipe.ts';
import { CARRIED_SLOTS, type ListedRecipe, type Slot } from '../../protocol/play-state.ts';
import type { Game } from '../game.ts';
import { withCount, withOneLess } from '../inventory.ts';
import type { Player } from '../player.ts';

/** The side of each menu's crafting grid. */
export const GRID_WIDTHS: Readonly<Partial<Record<MenuName, number>>> = { inventory: 2, crafting: 3, crafter_3x3: 3 };

export function resultOf({ data }: Game, cells: readonly Slot[], width: number): Slot {
  if (cells.every((cell) => cell === null)) return null;
  return (
    craft(
      data,
      cells.map((cell) => cell ?? undefined),
      width,
    )?.result ?? null
  );
}

/** Takes one of each from the grid. Buckets and bottles come back empty. */
export function useUpGrid(game: Game, player: Player): void {
  const { grid } = player.record;
  const emptied = grid.flatMap((cell) => {
    if (cell && /:(water|lava|milk)_bucket$/.test(cell.id)) return stackOf('minecraft:bucket');
    return cell?.id === 'minecraft:honey_bottle' ? stackOf('minecraft:glass_bottle') : [];
  });
  player.change({ grid: grid.map((cell) => cell && withCount(cell, cell.count - 1)) });
  game.give(player, emptied);
}

export function clearGrid(game: Game, player: Player): void {
  const { grid } = player.record;
  player.change({ grid: grid.map(() => null) });
  game.give(
    player,
    grid.filter((cell) => cell !== null),
  );
}

type Craftable = Exclude<Recipe, { type: 'not_run' }>;

function fitsGrid(recipe: Recipe | undefined, width: number): recipe is Craftable {
  if (recipe?.type === 'shapeless') return recipe.ingredients.length <= width ** 2;
  return (
    recipe?.type === 'shaped' &&
    recipe.pattern.width <= width &&
    recipe.pattern.cells.length <= recipe.pattern.width * width
  );
}

/** A recipe laid out with what these slots hold, and what is left in them. Undefined if something is lacking. */
function laidOut({ data }: Game, recipe: Craftable, width: number, from: readonly Slot[]) {
  const pattern = recipe.type === 'shaped' ? recipe.pattern : { width, cells: recipe.ingredients };
  const cells = new Map<number, ItemStack>();
  let slots = from;
  for (const [at, ingredient] of pattern.cells.entries()) {
    if (!ingredient) continue;
    const index = slots.findIndex((stack) => stack && isInSet(data.tags, 'item', ingredient, stack.id));
    const stack = slots[index];
    if (!stack) return undefined;
    cells.set(width * Math.floor(at / pattern.width) + (at % pattern.width), { ...stack, count: 1 });
    slots = withOneLess(slots, index);
  }
  return { cells, slots };
}

export function listRecipes(game: Game, player: Player, width: number): ListedRecipe[] {
  const { slots, grid } = player.record;
  const owned = [...slots.slice(0, CARRIED_SLOTS), ...grid].filter((stack) => stack !== null);
  return game.data.recipes.keys().flatMap((id) => {
    const recipe = game.data.recipes.get(id);
    if (!fitsGrid(recipe, width)) return [];
    return { id, result: recipe.result, craftable: laidOut(game, recipe, width, owned) !== undefined };
  });
}

export function placeRecipe(game: Game, player: Player, id: Id, width: number): boolean {
  const recipe = game.data.recipes.get(id);
  if (!fitsGrid(recipe, width)) return false;
  clearGrid(game, player);
  const { slots, grid } = player.record;
  const laid = laidOut(game, recipe, width, slots.slice(0, CARRIED_SLOTS));
  if (!laid) return false;
  player.change({
    slots: [...laid.slots, ...slots.slice(CARRIED_SLOTS)],
    grid: grid.map((_, at) => laid.cells.get(at) ?? null),
  });
  return true;
}
