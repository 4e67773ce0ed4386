import type { Json } from '../../core/item-stack.ts';

export type NbtNumber =
  | { readonly type: 'byte' | 'short' | 'int' | 'float' | 'double'; readonly value: number }
  | { readonly type: 'long'; readonly value: bigint };

export interface NbtArray {
  readonly type: 'byte_array' | 'int_array' | 'long_array';
  readonly values: readonly bigint[];
}

export type NbtCompound = ReadonlyMap<string, Nbt>;

/** A boolean is a byte that was spelled `true` or `false`. It is kept apart so that JSON gets a boolean too. */
export type Nbt = string | boolean | NbtNumber | NbtArray | readonly Nbt[] | NbtCompound;

/** The game's own limit. */
export const MOST_NBT_DEPTH = 512;

export function isCompound(nbt: Nbt | undefined): nbt is NbtCompound {
  return nbt instanceof Map;
}

export function isList(nbt: Nbt | undefined): nbt is readonly Nbt[] {
  return Array.isArray(nbt);
}

export function isNumber(nbt: Nbt | undefined): nbt is NbtNumber {
  return typeof nbt === 'object' && 'value' in nbt;
}

/** Numbers lose their types, and a long beyond 2^53 its last digits. */
export function nbtToJson(nbt: Nbt): Json {
  if (typeof nbt !== 'object') return nbt;
  if (isList(nbt)) return nbt.map(nbtToJson);
  if (isCompound(nbt)) return Object.fromEntries([...nbt].map(([key, value]) => [key, nbtToJson(value)]));
  if (!isNumber(nbt)) return nbt.values.map(Number);
  return nbt.type === 'float' ? shortestFloat(nbt.value) : Number(nbt.value);
}

/** The number with the fewest digits that is the same 32-bit float: 0.1 for 0.10000000149. */
export function shortestFloat(value: number): number {
  for (let digits = 1; digits < 9; digits++) {
    const short = Number(value.toPrecision(digits));
    if (Math.fround(short) === value) return short;
  }
  return Number(value.toPrecision(9));
}
