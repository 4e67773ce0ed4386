import type { Id } from '../core/identifier.ts';
import { type ItemStack, type Json, stackOf, withComponents } from '../core/item-stack.ts';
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
  const { grammar } = field;
  if (typeof field.value === 'string')
    return stackOf(
      readMember(field.since('bareResults', `write {"${grammar.rules.itemComponents ? 'id' : 'item'}": …}`), 'item'),
    );
  const id = readMember(field.renamed('itemComponents', 'id', 'item'), 'item');
  const components = field.given('components');
  if (!grammar.rules.itemComponents) components?.ignored('"components", which came with 1.20.5');
  const patch = (grammar.rules.itemComponents && components?.read(readComponents)) || {};
  const most = grammar.rules.itemComponents ? 99 : undefined;
  return withComponents(stackOf(id, field.given('count')?.integer(1, most) ?? 1), patch);
}

export function readComponents(field: DataCursor): ComponentPatch {
  const { grammar } = field;
  return Object.fromEntries(
    field.entries().map(([key, value]) => {
      const id = value.id(key.replace(/^!/, ''));
      if (!grammar.registry('data_component_type')?.has(id)) {
        throw value.fault(`is no component that ${grammar.version.id} has.`);
      }
      if (key.startsWith('!')) return [id, null];
      if (id === CUSTOM_DATA) return [id, readCustomData(value)];
      return [id, value.checked((remarks) => grammar.component(id, value.value as Json, remarks))];
    }),
  );
}

/** An object, or one written as SNBT in a string. */
export function readCustomData(field: DataCursor): Json {
  const text = field.value;
  if (typeof text !== 'string') return field.object() as Json;
  const parsed = orFault(() => ({ nbt: parseSnbt(text, !field.grammar.rules.richSnbt) }));
  if ('fault' in parsed) throw field.fault(`is no valid SNBT. ${parsed.fault.message}`);
  if (!isCompound(parsed.nbt)) throw field.mismatch('a compound, in { }');
  return nbtToJson(parsed.nbt);
}
