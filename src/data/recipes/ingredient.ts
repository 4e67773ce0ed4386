import { isJsonObject } from '../../core/json.ts';
import type { DataCursor } from '../data-cursor.ts';
import { type IdSet, readIdSet, readMember, readTag } from '../id-set.ts';

function readOldIngredient(field: DataCursor): string {
  if (field.given('tag') && field.given('item')) throw field.fault('is either an "item" or a "tag", not both.');
  return field.given('tag') ? readTag(field.at('tag'), 'item') : readMember(field.at('item'), 'item');
}

export function readIngredient(field: DataCursor): IdSet {
  const { value } = field.filled();
  const isOld = isJsonObject(Array.isArray(value) ? value[0] : value);
  if (isOld) field.before('bareIngredients', 'write an ingredient as an id, a #tag or a list of ids');
  else if (value !== undefined) field.since('bareIngredients', 'write an ingredient as {"item": …} or {"tag": …}');
  const items = Array.isArray(value) ? field.items() : [field];
  const set = isOld ? items.map(readOldIngredient) : readIdSet(field, 'item');
  if (set.includes('minecraft:air')) throw field.fault('cannot be air.');
  return set;
}
