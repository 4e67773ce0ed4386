import type { ItemStack } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { type DataCursor, type NotRun, namesIn } from '../data-cursor.ts';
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

export function readRecipe(field: DataCursor): Recipe {
  switch (field.at('type').typeName()) {
    case 'crafting_shaped':
      return { type: 'shaped', pattern: readPattern(field), result: readStack(field.at('result')) };
    case 'crafting_shapeless': {
      const ingredients = field.at('ingredients').list(readIngredient);
      if (ingredients.length < 1 || ingredients.length > 9)
        throw field.at('ingredients').fault('must hold 1 to 9 items.');
      return { type: 'shapeless', ingredients, result: readStack(field.at('result')) };
    }
    default:
      return field.at('type').otherType('recipe type', OTHER_TYPES);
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

function readIngredient(field: DataCursor): IdSet {
  const { value } = field;
  if (isJsonObject(value)) return [readOldIngredient(field)];
  const set = Array.isArray(value) && isJsonObject(value[0]) ? field.list(readOldIngredient) : readIdSet(field, 'item');
  if (set.length === 0) throw field.fault('must not be empty.');
  if (set.includes('minecraft:air')) throw field.fault('cannot be air.');
  return set;
}

function readOldIngredient(field: DataCursor): string {
  field.old('an ingredient is now an id, a #tag or a list of ids');
  return field.given('tag') ? readTag(field.at('tag'), 'item') : readMember(field.at('item'), 'item');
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
