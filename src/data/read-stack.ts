import type { Id } from '../core/identifier.ts';
import { type Components, type ItemStack, type Json, stackOf } from '../core/item-stack.ts';
import { isCompound, nbtToJson } from '../formats/nbt/nbt.ts';
import { parseSnbt } from '../formats/nbt/parse-snbt.ts';
import { orFault } from '../reload/read-json.ts';
import type { Field } from './field.ts';
import { readMember } from './id-set.ts';

export const CUSTOM_DATA = 'minecraft:custom_data';

/** Null removes a component. */
export type ComponentPatch = Readonly<Record<Id, Json>>;

/** A recipe's result, or an advancement's icon. */
export function readStack(field: Field): ItemStack {
  if (typeof field.value === 'string') return stackOf(readMember(field, 'item'));
  const id = readMember(field.renamed('id', 'item'), 'item');
  const patch = field.get('components').optional(readComponents) ?? {};
  return stackOf(id, field.get('count').integer(1, 1, 99), patched({}, patch));
}

export function readComponents(field: Field): ComponentPatch {
  return Object.fromEntries(
    field.entries().map(([key, value]) => {
      if (key.startsWith('!')) return [value.id(key.slice(1)), null];
      const id = value.id(key);
      return [id, id === CUSTOM_DATA ? readCustomData(value) : ((value.value ?? null) as Json)];
    }),
  );
}

export function patched(components: Components, patch: ComponentPatch): Components {
  return Object.fromEntries(Object.entries({ ...components, ...patch }).filter(([, value]) => value !== null));
}

/** An object, or one written as SNBT in a string. */
export function readCustomData(field: Field): Json {
  const text = field.value;
  if (typeof text !== 'string') return field.object() as Json;
  const parsed = orFault(() => ({ nbt: parseSnbt(text) }));
  if ('fault' in parsed) field.fail(`is no valid SNBT. ${parsed.fault.message}`);
  return isCompound(parsed.nbt) ? nbtToJson(parsed.nbt) : field.expect('a compound, in { }');
}
