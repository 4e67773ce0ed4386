import { isCompound, isList, isNumber, type Nbt, type NbtCompound, type NbtNumber } from '../../formats/nbt/nbt.ts';
import { isArray } from './tags.ts';

const asTag = (nbt: Nbt | undefined): Nbt | undefined =>
  typeof nbt === 'boolean' ? { type: 'byte', value: Number(nbt) } : nbt;

function sameNumber(a: NbtNumber, b: NbtNumber): boolean {
  if (a.type === b.type) return a.value === b.value;
  if (!('untyped' in a || 'untyped' in b)) return false;
  const round = a.type === 'float' || b.type === 'float' ? Math.fround : Number;
  return round(Number(a.value)) === round(Number(b.value));
}

/** Types count: `1b` is `true`, but is neither `1` nor `1f`. */
export function nbtEquals(first: Nbt | undefined, second: Nbt | undefined): boolean {
  if (first === second) return true;
  const [a, b] = [asTag(first), asTag(second)];
  if (isList(a)) return isList(b) && a.length === b.length && a.every((item, at) => nbtEquals(item, b[at]));
  if (isCompound(a)) {
    if (!isCompound(b) || a.size !== b.size) return false;
    for (const [key, value] of a) if (!nbtEquals(value, b.get(key))) return false;
    return true;
  }
  if (isArray(a)) return isArray(b) && a.type === b.type && a.values.join() === b.values.join();
  return isNumber(a) && isNumber(b) && sameNumber(a, b);
}

/** The game's partial match: keys may be left out, and a list's items may be anywhere in the other list. */
export function nbtMatches(whole: Nbt | undefined, part: Nbt): boolean {
  if (isList(part)) {
    if (!isList(whole) || whole.length < part.length) return false;
    if (part.length === 0) return whole.length === 0;
    return part.every((wanted) => whole.some((item) => nbtMatches(item, wanted)));
  }
  if (!isCompound(part)) return nbtEquals(whole, part);
  if (!isCompound(whole)) return false;
  for (const [key, value] of part) if (!nbtMatches(whole.get(key), value)) return false;
  return true;
}

/** Compounds merge key by key; any other tag replaces. */
export function mergeNbt(base: NbtCompound, patch: NbtCompound): NbtCompound {
  const merged = new Map(base);
  for (const [key, value] of patch) {
    const present = merged.get(key);
    merged.set(key, isCompound(present) && isCompound(value) ? mergeNbt(present, value) : value);
  }
  return merged;
}
