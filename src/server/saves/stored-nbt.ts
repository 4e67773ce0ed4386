import * as v from 'valibot';
import type { Json } from '../../core/item-stack.ts';
import { isJsonObject } from '../../core/json.ts';
import { isCompound, isList, isNumber, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { untyped } from '../nbt/tags.ts';

// NBT as JSON. Lists, compounds, booleans and numbers of no known type are themselves. Any other tag is a string whose
// first character is its type: '"text', 'b1', 'f2.5', 'I1,2,3'. SNBT could not tell `true` from `1b`, nor leave a type open.

const LETTERS = { byte: 'b', short: 's', int: 'i', long: 'l', float: 'f', double: 'd' } as const;
const ARRAY_LETTERS = { byte_array: 'B', int_array: 'I', long_array: 'L' } as const;

function byLetter<Type extends string>(letters: Readonly<Record<Type, string>>): ReadonlyMap<string, Type> {
  return new Map((Object.keys(letters) as Type[]).map((type) => [letters[type], type]));
}
const NUMBER_TYPES = byLetter(LETTERS);
const ARRAY_TYPES = byLetter(ARRAY_LETTERS);

export function storedNbt(nbt: Nbt): Json {
  if (typeof nbt !== 'object') return typeof nbt === 'string' ? `"${nbt}` : nbt;
  if (isList(nbt)) return nbt.map(storedNbt);
  if (isCompound(nbt)) return Object.fromEntries(Array.from(nbt, ([key, value]) => [key, storedNbt(value)]));
  if (!isNumber(nbt)) return ARRAY_LETTERS[nbt.type] + nbt.values.join();
  return 'untyped' in nbt ? Number(nbt.value) : LETTERS[nbt.type] + nbt.value;
}

/** Throws if it is damaged. */
function restored(stored: unknown): Nbt {
  if (typeof stored === 'boolean') return stored;
  if (typeof stored === 'number') return untyped(stored);
  if (Array.isArray(stored)) return stored.map(restored);
  if (isJsonObject(stored)) return new Map(Object.entries(stored).map(([key, value]) => [key, restored(value)]));
  const [letter, text] = [String(stored).charAt(0), String(stored).slice(1)];
  if (letter === '"') return text;
  const array = ARRAY_TYPES.get(letter);
  if (array) return { type: array, values: text === '' ? [] : text.split(',').map(BigInt) };
  const type = NUMBER_TYPES.get(letter);
  if (!type || (Number.isNaN(Number(text)) && text !== 'NaN')) throw new SyntaxError(`${stored} is no tag`);
  return type === 'long' ? { type, value: BigInt(text) } : { type, value: Number(text) };
}

export const STORED_COMPOUND: v.GenericSchema<unknown, NbtCompound> = v.pipe(
  v.custom(isJsonObject),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return restored(dataset.value) as NbtCompound;
    } catch {
      addIssue();
      return NEVER;
    }
  }),
);
