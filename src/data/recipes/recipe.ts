import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { type Field, type NotRun, namesIn } from '../field.ts';
import { type IdSet, readIdSet, readMember, readTag } from '../id-set.ts';
import { readStack } from '../read-stack.ts';

/** Row by row. An empty cell is undefined. */
export interface Grid<Cell> {
  readonly width: number;
  readonly cells: readonly (Cell | undefined)[];
}

export type Recipe =
  | { readonly type: 'shaped'; readonly pattern: Grid<IdSet>; readonly result: ItemStack }
  | { readonly type: 'shapeless'; readonly ingredients: readonly IdSet[]; readonly result: ItemStack }
  | NotRun;

const OTHER_TYPES = namesIn(`smelting blasting smoking campfire_cooking stonecutting brewing smithing_transform
  smithing_trim crafting_transmute crafting_dye crafting_imbue crafting_decorated_pot crafting_special_bannerduplicate
  crafting_special_bookcloning crafting_special_firework_rocket crafting_special_firework_star
  crafting_special_firework_star_fade crafting_special_mapextending crafting_special_repairitem
  crafting_special_shielddecoration`);

export function readRecipe(field: Field): Recipe {
  switch (field.get('type').typeName()) {
    case 'crafting_shaped':
      return { type: 'shaped', pattern: readPattern(field), result: readStack(field.get('result')) };
    case 'crafting_shapeless': {
      const ingredients = field.get('ingredients').list(readIngredient);
      if (ingredients.length < 1 || ingredients.length > 9) field.get('ingredients').fail('must hold 1 to 9 items.');
      return { type: 'shapeless', ingredients, result: readStack(field.get('result')) };
    }
    default:
      return field.get('type').otherType('recipe type', OTHER_TYPES);
  }
}

function readPattern(recipe: Field): Grid<IdSet> {
  const [pattern, key] = [recipe.get('pattern'), recipe.get('key')];
  const ingredients = new Map(key.entries().map(([symbol, field]) => [symbol, readIngredient(field)]));
  const rows = pattern.list((row) => row);
  if (rows.length < 1 || rows.length > 3) pattern.fail('must have 1 to 3 rows.');
  const width = rows[0].string().length;
  if (width < 1 || width > 3) rows[0].expect('1 to 3 characters long');
  const symbols = rows.flatMap((row) => {
    if (row.string().length !== width) row.expect(`${width} characters long, like the first row`);
    const inRow = row.string().split('');
    const unknown = inRow.find((symbol) => symbol !== ' ' && !ingredients.has(symbol));
    return unknown ? row.fail(`uses "${unknown}", which "key" does not define. Add it there.`) : inRow;
  });
  for (const symbol of ingredients.keys()) {
    if (symbol === ' ') key.get(symbol).fail('cannot be defined: a space is an empty cell.');
    if (!symbols.includes(symbol)) key.get(symbol).fail('is not a character of the pattern. Use it or remove it.');
  }
  if (ingredients.size === 0) pattern.fail('must not be blank.');
  return trimmed({ width, cells: symbols.map((symbol) => ingredients.get(symbol)) });
}

function readIngredient(field: Field): IdSet {
  const { value } = field;
  if (isJsonObject(value)) return [readOldIngredient(field)];
  const set = Array.isArray(value) && isJsonObject(value[0]) ? field.list(readOldIngredient) : readIdSet(field, 'item');
  if (set.length === 0) field.fail('must not be empty.');
  return set.includes('minecraft:air') ? field.fail('cannot be air.') : set;
}

function readOldIngredient(field: Field): string {
  field.old('an ingredient is now an id, a #tag or a list of ids');
  return field.get('tag').present ? readTag(field.get('tag'), 'item') : readMember(field.get('item'), 'item');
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
