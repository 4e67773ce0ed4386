import type { Json } from '../../core/item-stack.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import { type DataCursor, readDocument } from '../data-cursor.ts';
import { readDialog } from '../dialog.ts';
import { readCondition } from './read-condition.ts';
import { readModifierFile } from './read-modifier.ts';
import { readLootTable } from './read-table.ts';
import type { Condition, LootTable, Modifier } from './types.ts';

/** A predicate written inside a command. Throws a `FaultError`. */
export function parseCondition(json: Json): Condition {
  return parseInline(json, 'predicate/invalid', readCondition);
}

/** A loot table written inside a command. Throws a `FaultError`. */
export function parseLootTable(json: Json): LootTable {
  return parseInline(json, 'loot-table/invalid', readLootTable);
}

/** An item modifier written inside a command. Throws a `FaultError`. */
export function parseModifier(json: Json): Modifier {
  return parseInline(json, 'item-modifier/invalid', readModifierFile);
}

/** A dialog written inside a command. Throws a `FaultError`. */
export function parseDialog(json: Json): Json {
  return parseInline(json, 'registry-entry/invalid', readDialog);
}

function parseInline<Value>(json: Json, code: string, read: (field: DataCursor) => Value): Value {
  return readDocument(parseJsonText(JSON.stringify(json), 'strict'), code, read).value;
}
