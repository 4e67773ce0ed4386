import type { Id } from '../core/identifier.ts';
import { type Components, type ItemStack, type Json, stackOf } from '../core/item-stack.ts';
import { isCompound, nbtToJson } from '../formats/nbt/nbt.ts';
import { parseSnbt } from '../formats/nbt/parse-snbt.ts';
import { orFault } from '../reload/read-json.ts';
import type { DataCursor } from './data-cursor.ts';
import { readMember } from './id-set.ts';

export const CUSTOM_DATA = 'minecraft:custom_data';

/** Null removes a component. */
export type ComponentPatch = Readonly<Record<Id, Json>>;

/** A recipe's result, or an advancement's icon. */
export function readStack(field: DataCursor): ItemStack {
  if (typeof field.value === 'string') return stackOf(readMember(field, 'item'));
  const id = readMember(field.renamed('id', 'item') ?? field.at('id'), 'item');
  const patch = field.given('components')?.read(readComponents) ?? {};
  return stackOf(id, field.given('count')?.integer(1, 99) ?? 1, patched({}, patch));
}

export function readComponents(field: DataCursor): ComponentPatch {
  return Object.fromEntries(
    field.entries().map(([key, value]) => {
      if (key.startsWith('!')) return [value.id(key.slice(1)), null];
      const id = value.id(key);
      return [id, id === CUSTOM_DATA ? readCustomData(value) : (value.value as Json)];
    }),
  );
}

export function patched(components: Components, patch: ComponentPatch): Components {
  return Object.fromEntries(Object.entries({ ...components, ...patch }).filter(([, value]) => value !== null));
}

/** An object, or one written as SNBT in a string. */
export function readCustomData(field: DataCursor): Json {
  const text = field.value;
  if (typeof text !== 'string') return field.object() as Json;
  const parsed = orFault(() => ({ nbt: parseSnbt(text) }));
  if ('fault' in parsed) throw field.fault(`is no valid SNBT. ${parsed.fault.message}`);
  if (!isCompound(parsed.nbt)) throw field.mismatch('a compound, in { }');
  return nbtToJson(parsed.nbt);
}
