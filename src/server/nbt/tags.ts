import type { Json } from '../../core/item-stack.ts';
import type { NbtNumber } from '../../formats/nbt/nbt.ts';
import { isCompound, isList, isNumber, type Nbt, type NbtArray, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { parseSnbt } from '../../formats/nbt/parse-snbt.ts';

export type NumberType = NbtNumber['type'];

export const EMPTY: NbtCompound = new Map();

const ELEMENT_TYPES = { byte_array: 'byte', int_array: 'int', long_array: 'long' } as const;
const LARGEST_FLOAT = 3.4028234663852886e38;

export const snbt = (text: string): NbtCompound => parseSnbt(text) as NbtCompound;
export const compoundOf = (fields: Readonly<Record<string, Nbt>>): NbtCompound => new Map(Object.entries(fields));

export function isArray(nbt: Nbt | undefined): nbt is NbtArray {
  return typeof nbt === 'object' && 'type' in nbt && 'values' in nbt;
}

/** Undefined for a tag that is no number. */
export function numberIn(nbt: Nbt | undefined): number | undefined {
  return typeof nbt === 'boolean' ? Number(nbt) : isNumber(nbt) ? Number(nbt.value) : undefined;
}

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

export const toInt = (value: number): number => clamp(value, -(2 ** 31), 2 ** 31 - 1) | 0;

/** As Java casts a double, except that nothing becomes infinite, which SNBT could not spell. */
export function numberTag(type: NumberType, value: number): NbtNumber {
  switch (type) {
    case 'byte':
      return { type, value: (toInt(value) << 24) >> 24 };
    case 'short':
      return { type, value: (toInt(value) << 16) >> 16 };
    case 'int':
      return { type, value: toInt(value) };
    case 'long':
      return { type, value: value >= 2 ** 63 ? 2n ** 63n - 1n : BigInt(Math.trunc(Math.max(value, -(2 ** 63)))) };
    case 'float':
      return { type, value: Math.fround(clamp(value, -LARGEST_FLOAT, LARGEST_FLOAT)) };
    case 'double':
      return { type, value: clamp(value, -Number.MAX_VALUE, Number.MAX_VALUE) };
  }
}

export const numberList = (type: NumberType, values: readonly number[]): Nbt[] =>
  values.map((value) => numberTag(type, value));

/** The elements of a list or an array. */
export function elementsOf(nbt: Nbt | undefined): readonly Nbt[] | undefined {
  if (!isArray(nbt)) return isList(nbt) ? nbt : undefined;
  const type = ELEMENT_TYPES[nbt.type];
  return nbt.values.map((value) => (type === 'long' ? { type, value } : { type, value: Number(value) }));
}

/** A list or an array like `collection`. Undefined if an array would get something that is no number. */
export function withElements(collection: Nbt, elements: readonly Nbt[]): Nbt | undefined {
  if (!isArray(collection)) return elements;
  const type = ELEMENT_TYPES[collection.type];
  const values: bigint[] = [];
  for (const element of elements) {
    const value = numberIn(element);
    if (value === undefined) return undefined;
    values.push(BigInt((isNumber(element) && element.type === type ? element : numberTag(type, value)).value));
  }
  return { type: collection.type, values };
}

/** Undefined unless it holds just so many numbers. */
export function numbersIn(nbt: Nbt | undefined, count: number): number[] | undefined {
  const numbers = elementsOf(nbt)?.map(numberIn);
  return numbers?.length === count && !numbers.includes(undefined) ? (numbers as number[]) : undefined;
}

export function fieldIn(nbt: Nbt | undefined, key: string): Nbt | undefined {
  return isCompound(nbt) ? nbt.get(key) : undefined;
}

/** A copy. Undefined removes the key. */
export function withField(compound: NbtCompound, key: string, value: Nbt | undefined): NbtCompound {
  const copy = new Map(compound);
  if (value === undefined) copy.delete(key);
  else copy.set(key, value);
  return copy;
}

/** A number from JSON, which does not say its type. It equals the same number of any type. */
export const untyped = (value: number): NbtNumber & { readonly untyped: true } => ({
  type: value === (value | 0) ? 'int' : 'double',
  value,
  untyped: true,
});

export function jsonToNbt(json: Json): Nbt {
  if (typeof json === 'number') return untyped(json);
  if (typeof json !== 'object') return json;
  if (Array.isArray(json)) return json.map(jsonToNbt);
  const fields = Object.entries(json ?? {}).filter(([, value]) => value !== null && value !== undefined);
  return new Map(fields.map(([key, value]) => [key, jsonToNbt(value)]));
}
