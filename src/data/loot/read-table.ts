import type { DataCursor } from '../data-cursor.ts';
import { readIdSet, readMember, readTag } from '../id-set.ts';
import { readConditionOf } from './read-condition.ts';
import { readModifierOf } from './read-modifier.ts';
import { readNumber } from './read-number.ts';
import type { EntryContent, LootEntry, LootPool, LootTable } from './types.ts';

export function readLootTable(field: DataCursor): LootTable {
  return { pools: field.given('pools')?.list(readPool) ?? [], modifier: readModifierOf(field) };
}

/** `bonus_rolls` and `quality` count only with luck, which no player has here. */
function readPool(field: DataCursor): LootPool {
  return {
    rolls: readNumber(field.at('rolls')),
    entries: field.at('entries').list(readEntry),
    condition: readConditionOf(field),
    modifier: readModifierOf(field),
  };
}

function readEntry(field: DataCursor): LootEntry {
  return {
    ...readContent(field),
    weight: field.given('weight')?.integer() ?? 1,
    condition: readConditionOf(field),
    modifier: readModifierOf(field),
  };
}

function readContent(field: DataCursor): EntryContent {
  const type = field.at('type').typeIn('loot_pool_entry_type', 'loot entry type');
  switch (type) {
    case 'item':
      return { type, item: readMember(field.at('name'), 'item') };
    case 'empty':
      return { type };
    case 'tag': {
      const items = field.renamed('typedLoot', 'items', 'name');
      const set = field.given('items') ? readIdSet(items, 'item') : [readTag(items, 'item')];
      return { type, items: set, expand: field.given('expand')?.boolean() ?? false };
    }
    case 'loot_table': {
      const value = field.renamed('itemComponents', 'value', 'name');
      return { type, table: typeof value.value === 'string' ? value.reference('loot_table') : readLootTable(value) };
    }
    case 'alternatives':
    case 'group':
    case 'sequence':
      return { type, children: field.given('children')?.list(readEntry) ?? [] };
    default:
      return field.unread(`the loot entry type ${type}`);
  }
}
