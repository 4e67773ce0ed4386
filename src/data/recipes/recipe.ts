import type { ItemStack } from '../../core/item-stack.ts';
import type { DataCursor, NotRun } from '../data-cursor.ts';
import type { IdSet } from '../id-set.ts';
import { readStack } from '../read-stack.ts';
import { readIngredient } from './ingredient.ts';
import { type Conversion, checkOtherRecipe } from './other-recipes.ts';

/** Row by row. An empty cell is undefined. */
export interface Grid<Cell> {
  readonly width: number;
  readonly cells: readonly (Cell | undefined)[];
}

export type Recipe =
  | { readonly type: 'shaped'; readonly pattern: Grid<IdSet>; readonly result: ItemStack }
  | { readonly type: 'shapeless'; readonly ingredients: readonly IdSet[]; readonly result: ItemStack }
  | (NotRun & { readonly conversion?: Conversion });

export function readRecipe(field: DataCursor): Recipe {
  const type = field.at('type').typeIn('recipe_serializer', 'recipe type');
  switch (type) {
    case 'crafting_shaped':
      return { type: 'shaped', pattern: readPattern(field), result: readStack(field.at('result')) };
    case 'crafting_shapeless': {
      const ingredients = field.at('ingredients').list(readIngredient);
      if (ingredients.length < 1 || ingredients.length > 9)
        throw field.at('ingredients').fault('must hold 1 to 9 items.');
      return { type: 'shapeless', ingredients, result: readStack(field.at('result')) };
    }
    default: {
      const conversion = checkOtherRecipe(type, field);
      return { ...field.notRun(`the recipe type ${type}`), conversion };
    }
  }
}

function readPattern(recipe: DataCursor): Grid<IdSet> {
  const [pattern, key] = [recipe.at('pattern'), recipe.at('key')];
  const ingredients = new Map(key.entries().map(([symbol, field]) => [symbol, readIngredient(field)]));
  const rows = pattern.items();
  if (rows.length < 1 || rows.length > 3) throw pattern.fault('must have 1 to 3 rows.');
  const width = rows[0].string().length;
  if (width < 1 || width > 3) throw rows[0].mismatch('1 to 3 characters long');
  const symbols = rows.flatMap((row) => {
    if (row.string().length !== width) throw row.mismatch(`${width} characters long, like the first row`);
    const inRow = row.string().split('');
    const unknown = inRow.find((symbol) => symbol !== ' ' && !ingredients.has(symbol));
    if (unknown) throw row.fault(`uses "${unknown}", which "key" does not define. Add it there.`);
    return inRow;
  });
  for (const symbol of ingredients.keys()) {
    if (symbol === ' ') throw key.at(symbol).fault('cannot be defined: a space is an empty cell.');
    if (!symbols.includes(symbol))
      throw key.at(symbol).fault('is not a character of the pattern. Use it or remove it.');
  }
  if (ingredients.size === 0) throw pattern.fault('must not be blank.');
  return trimmed({ width, cells: symbols.map((symbol) => ingredients.get(symbol)) });
}

/** Without its blank outer rows and columns. */
export function trimmed<Cell>({ width, cells }: Grid<Cell>): Grid<Cell> {
  const filled = [...cells.keys()].filter((at) => cells[at] !== undefined);
  if (filled.length === 0) return { width: 0, cells: [] };
  const columns = filled.map((at) => at % width);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const kept: (Cell | undefined)[] = [];
  for (let start = filled[0] - columns[0]; start <= filled[filled.length - 1]; start += width) {
    for (let column = left; column <= right; column++) kept.push(cells[start + column]);
  }
  return { width: right - left + 1, cells: kept };
}
