import type { Grammar, InlineKind, ReadInline } from '../../commands/reader.ts';
import { parseJsonText } from '../../formats/json/parse.ts';
import { type DataCursor, readValue } from '../data-cursor.ts';
import { readDialog } from '../dialog.ts';
import { readCondition } from './read-condition.ts';
import { readModifierFile } from './read-modifier.ts';
import { readLootTable } from './read-table.ts';

const READERS: Record<InlineKind, readonly [code: string, read: (field: DataCursor) => unknown]> = {
  predicate: ['predicate/invalid', readCondition],
  loot_table: ['loot-table/invalid', readLootTable],
  item_modifier: ['item-modifier/invalid', readModifierFile],
  dialog: ['registry-entry/invalid', readDialog],
};

/** Reads the predicates, loot tables, modifiers and dialogs that are written inside commands. */
export function inlineReader(grammar: Grammar): ReadInline {
  return (kind, json, remarks) => {
    const [code, read] = READERS[kind];
    const document = parseJsonText(JSON.stringify(json), 'strict');
    const { value, remarks: found } = readValue(document, code, grammar, read);
    for (const { remark } of found) if (remark.kind !== 'not_run') remarks.push(remark);
    return value;
  };
}
