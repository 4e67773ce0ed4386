import { isCompound, isList, MOST_NBT_DEPTH, type Nbt, type NbtCompound } from '../../formats/nbt/nbt.ts';
import { fail } from '../failure.ts';
import { isArray } from './tags.ts';

const MOST_TAGS = 4_000_000;
const CHARACTERS_A_TAG = 8;

interface Size {
  readonly tags: number;
  readonly depth: number;
}

/** Measuring less than this again is faster than remembering it. */
const LEAST_REMEMBERED = 128;
/** Tags are never changed in place, and copies share their parts. */
const sizes = new WeakMap<object, Size>();

class Measurement {
  tags = 0;
  /** How many tags had to be looked at. */
  work = 0;

  /** Returns the tag's depth. The children of a long list are remembered, since each edit measures it anew. */
  add(nbt: Nbt, isAmongMany = false): number {
    this.work++;
    if (!isList(nbt) && !isCompound(nbt)) {
      this.tags += 1 + (typeof nbt === 'string' ? nbt.length / CHARACTERS_A_TAG : isArray(nbt) ? nbt.values.length : 0);
      return 0;
    }
    const known = sizes.get(nbt);
    const before = this.tags;
    this.tags += known?.tags ?? 1;
    if (known) return known.depth;
    const hasMany = (isList(nbt) ? nbt.length : nbt.size) >= LEAST_REMEMBERED;
    let depth = 1;
    if (isCompound(nbt)) for (const key of nbt.keys()) this.tags += key.length / CHARACTERS_A_TAG;
    for (const child of nbt.values()) depth = Math.max(depth, this.add(child, hasMany) + 1);
    if (isAmongMany || this.tags - before >= LEAST_REMEMBERED) sizes.set(nbt, { tags: this.tags - before, depth });
    return depth;
  }
}

export function sizeOf(nbt: Nbt): Size & { readonly work: number } {
  const measurement = new Measurement();
  const depth = measurement.add(nbt);
  return { tags: measurement.tags, depth, work: measurement.work };
}

/** Copying data into itself doubles it at no cost, until it has to be saved or sent. Returns the work that this took. */
export function checkSize(nbt: NbtCompound): number {
  const { tags, depth, work } = sizeOf(nbt);
  if (depth > MOST_NBT_DEPTH) fail(`The data would be nested more than ${MOST_NBT_DEPTH} deep`);
  if (tags > MOST_TAGS) fail(`The data would be larger than ${MOST_TAGS} tags`);
  return work;
}
