import type { Json } from '../../core/item-stack.ts';
import { STYLE_FLAGS } from '../../core/text/component.ts';
import { isCompound, isList, type Nbt, type NbtCompound, nbtToJson } from '../../formats/nbt/nbt.ts';
import type { JsonObject } from '../../protocol/play-state.ts';
import { ITEM_FIELDS, stackIn } from './stacks.ts';
import { fieldIn, numberIn } from './tags.ts';

const TEXT_FLAGS: ReadonlySet<string> = new Set(STYLE_FLAGS);
/** An unchanged tag gives the same object, so that changes are found by identity. */
const converted = new WeakMap<object, Json>();

function remembered(nbt: object, convert: () => Json): Json {
  const known = converted.get(nbt);
  if (known) return known;
  const json = convert();
  converted.set(nbt, json);
  return json;
}

function slotted(item: Nbt): Json {
  const stack = stackIn(item);
  return stack ? { ...stack, Slot: numberIn(fieldIn(item, 'Slot')) ?? 0 } : plainJson(item);
}

function fieldJson(key: string, nbt: Nbt): Json {
  if (TEXT_FLAGS.has(key) && numberIn(nbt) !== undefined) return numberIn(nbt) !== 0;
  if (key === 'Items' && isList(nbt)) return remembered(nbt, () => nbt.map(slotted));
  return (ITEM_FIELDS.has(key) && (stackIn(nbt) as Json | undefined)) || plainJson(nbt);
}

/** Flags are numbers, except those of text, which its readers take only as booleans. Items are whole stacks. */
export function plainJson(nbt: Nbt): Json {
  if (isList(nbt)) return remembered(nbt, () => nbt.map(plainJson));
  if (isCompound(nbt)) return remembered(nbt, () => plainFields(nbt));
  return typeof nbt === 'boolean' ? Number(nbt) : nbtToJson(nbt);
}

export function plainFields(data: NbtCompound, except?: string): JsonObject {
  const fields: [string, Json][] = [];
  for (const [key, value] of data) if (key !== except) fields.push([key, fieldJson(key, value)]);
  return Object.fromEntries(fields);
}
