import { type Field, namesIn } from '../field.ts';
import { readIdSet, readMember, readTag } from '../id-set.ts';
import { readConditionOf } from './read-condition.ts';
import { readModifierOf } from './read-modifier.ts';
import { readNumber } from './read-number.ts';
import type { EntryContent, LootEntry, LootPool, LootTable } from './types.ts';

const OTHER_TYPES = namesIn('dynamic slots');

export function readLootTable(field: Field): LootTable {
  return { pools: field.get('pools').optional((pools) => pools.list(readPool)) ?? [], modifier: readModifierOf(field) };
}

/** `bonus_rolls` and `quality` count only with luck, which no player has here. */
function readPool(field: Field): LootPool {
  return {
    rolls: readNumber(field.get('rolls')),
    entries: field.get('entries').list(readEntry),
    condition: readConditionOf(field),
    modifier: readModifierOf(field),
  };
}

function readEntry(field: Field): LootEntry {
  return {
    ...readContent(field),
    weight: field.get('weight').integer(1),
    condition: readConditionOf(field),
    modifier: readModifierOf(field),
  };
}

function readContent(field: Field): EntryContent {
  const type = field.get('type').typeName();
  switch (type) {
    case 'item':
      return { type, item: readMember(field.get('name'), 'item') };
    case 'empty':
      return { type };
    case 'tag': {
      const items = field.renamed('items', 'name');
      const set = field.get('items').present ? readIdSet(items, 'item') : [readTag(items, 'item')];
      return { type, items: set, expand: field.get('expand').boolean(false) };
    }
    case 'loot_table': {
      const value = field.get('value');
      return { type, table: typeof value.value === 'string' ? value.reference('loot_table') : readLootTable(value) };
    }
    case 'alternatives':
    case 'group':
    case 'sequence':
      return { type, children: field.get('children').optional((children) => children.list(readEntry)) ?? [] };
    default:
      return field.get('type').otherType('loot entry type', OTHER_TYPES);
  }
}
