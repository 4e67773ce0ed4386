import { LIMITS } from '../../core/limits.ts';
import { FaultError } from '../../core/problem.ts';
import { invalidNbt, NbtCursor, TAG_TYPES } from './nbt-cursor.ts';

/**
 * NBT for reading in bulk: numbers lose their types. A byte array is a `Uint8Array` and a long array a `DataView`, both
 * over the bytes that were read. An int array is a list.
 */
export type Plain = string | number | Uint8Array | DataView | readonly Plain[] | PlainCompound;

/** It inherits `constructor` and the like: look a file's own strings up in a Map instead. */
export interface PlainCompound {
  readonly [key: string]: Plain | undefined;
}

/** By a key of the root: takes each item of that list, which then reads as empty. Says whether it kept the item. */
export type ListReaders = ReadonlyMap<string, (item: Plain) => boolean>;

const NOTHING: PlainCompound = {};

/** Big-endian NBT, already inflated. Throws a `FaultError`. */
export function readPlainNbt(bytes: Uint8Array, lists?: ListReaders): PlainCompound {
  return new PlainReader(bytes).compound(1, lists);
}

/** The compounds of the outer levels, as far as the first bytes of a file have them. */
export function peekPlainNbt(start: Uint8Array, levels: number): PlainCompound[] {
  const compounds: PlainCompound[] = [];
  try {
    const reader = new PlainReader(start);
    reader.onCompound = (compound, depth) => depth <= levels && compounds.push(compound);
    reader.compound(1);
  } catch (error) {
    if (!(error instanceof FaultError)) throw error;
  }
  return compounds;
}

export function isCompound(value: Plain | undefined): value is PlainCompound {
  return typeof value === 'object' && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

// As in the game, what is absent or of another type counts as empty.

export function compoundIn(value: Plain | undefined): PlainCompound {
  return isCompound(value) ? value : NOTHING;
}

export function listIn(value: Plain | undefined): readonly Plain[] {
  return Array.isArray(value) ? value : [];
}

export function numberIn(value: Plain | undefined, usual = 0): number {
  return typeof value === 'number' && Number.isFinite(value) ? value : usual;
}

export function stringIn(value: Plain | undefined, usual = ''): string {
  return typeof value === 'string' ? value : usual;
}

class PlainReader extends NbtCursor {
  /** Each may cost a hundred bytes of memory, though it is one in the file. */
  #values = 0;
  /** Gets each before it is filled. */
  onCompound?: (compound: PlainCompound, depth: number) => void;

  compound(depth: number, lists?: ListReaders): PlainCompound {
    const compound: Record<string, Plain> = {};
    this.onCompound?.(compound, depth);
    for (let type = this.byte(); type !== 0; type = this.byte()) {
      this.#spend(1);
      const key = this.string();
      const value = this.#value(type, depth, lists?.get(key));
      if (key !== '__proto__') compound[key] = value;
    }
    return compound;
  }

  #spend(values: number): void {
    this.#values += values;
    if (this.#values > LIMITS.jsonValues) {
      throw invalidNbt(`it is past the limit of ${LIMITS.jsonValues.toLocaleString('en')} values`);
    }
  }

  #value(code: number, depth: number, each?: (item: Plain) => boolean): Plain {
    this.check(code, depth);
    const { view } = this;
    switch (TAG_TYPES[code]) {
      case 'byte':
        return view.getInt8(this.take(1));
      case 'short':
        return view.getInt16(this.take(2));
      case 'int':
        return view.getInt32(this.take(4));
      case 'long':
        return Number(view.getBigInt64(this.take(8)));
      case 'float':
        return view.getFloat32(this.take(4));
      case 'double':
        return view.getFloat64(this.take(8));
      case 'string':
        return this.string();
      case 'compound':
        return this.compound(depth + 1);
      case 'list':
        return this.#list(this.byte(), depth, each);
      case 'int_array':
        return this.#list(TAG_TYPES.indexOf('int'), depth);
      case 'byte_array': {
        const length = this.count();
        return new Uint8Array(view.buffer, view.byteOffset + this.take(length), length);
      }
      default: {
        const length = 8 * this.count();
        return new DataView(view.buffer, view.byteOffset + this.take(length), length);
      }
    }
  }

  #list(type: number, depth: number, each?: (item: Plain) => boolean): Plain[] {
    const items: Plain[] = [];
    const count = this.count();
    if (!each) this.#spend(count);
    for (let left = count; left > 0; left--) {
      const before = this.#values;
      const item = this.#value(type, depth + 1);
      if (!each) items.push(unwrapped(item));
      else if (!each(item)) this.#values = before;
    }
    return items;
  }
}

/** A list of mixed types is stored as one of compounds, with each other item under an empty key. */
function unwrapped(item: Plain): Plain {
  const inner = isCompound(item) ? item[''] : undefined;
  return inner !== undefined && Object.keys(item).length === 1 ? inner : item;
}
