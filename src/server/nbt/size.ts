import { isCompound, isList, MOST_NBT_DEPTH, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { fail } from '../failure.ts';
import { isArray } from './tags.ts';

const MOST_TAGS = 4_000_000;
const CHARACTERS_A_TAG = 8;

interface Size {
  readonly tags: number;
  readonly depth: number;
}

const NUMBER: Size = { tags: 1, depth: 0 };
/** Tags are never changed in place, and copies share their parts. */
const sizes = new WeakMap<object, Size>();

/** `onNew` is told how many children each list or compound has that was not measured before. */
export function sizeOf(nbt: Nbt, onNew?: (children: number) => void): Size {
  if (typeof nbt === 'string') return { tags: 1 + nbt.length / CHARACTERS_A_TAG, depth: 0 };
  if (!isList(nbt) && !isCompound(nbt)) return isArray(nbt) ? { tags: 1 + nbt.values.length, depth: 0 } : NUMBER;
  const known = sizes.get(nbt);
  if (known) return known;
  onNew?.(isList(nbt) ? nbt.length : nbt.size);
  const size = { tags: 1, depth: 1 };
  nbt.forEach((child: Nbt, key: string | number) => {
    const { tags, depth } = sizeOf(child, onNew);
    size.tags += tags + (typeof key === 'string' ? key.length / CHARACTERS_A_TAG : 0);
    size.depth = Math.max(size.depth, depth + 1);
  });
  sizes.set(nbt, size);
  return size;
}

/** Copying data into itself doubles it at no cost, until it has to be saved or sent. */
export function checkSize(nbt: NbtCompound, onNew: (children: number) => void): void {
  const { tags, depth } = sizeOf(nbt, onNew);
  if (depth > MOST_NBT_DEPTH) fail(`The data would be nested more than ${MOST_NBT_DEPTH} deep`);
  if (tags > MOST_TAGS) fail(`The data would be larger than ${MOST_TAGS} tags`);
}
