import { FaultError } from '../../core/problem.ts';
import { MOST_NBT_DEPTH, type Nbt, type NbtArray, type NbtCompound } from './nbt.ts';

/** By the number that stands for each in a file. */
export const TAG_TYPES = [
  'end',
  'byte',
  'short',
  'int',
  'long',
  'float',
  'double',
  'byte_array',
  'string',
  'list',
  'compound',
  'int_array',
  'long_array',
] as const;

/** The bytes that a number takes, or one item of an array. */
const WIDTHS = [0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8];
const [STRING, LIST, COMPOUND] = [8, 9, 10];

/**
 * Big-endian NBT, already inflated. Throws a `FaultError`.
 * The root's `skipped` keys are checked but left out, which is many times faster than building them.
 */
export function readNbt(bytes: Uint8Array, skipped: readonly string[] = []): NbtCompound {
  const reader = new NbtReader(bytes);
  if (reader.byte() !== COMPOUND) throw invalid('it does not begin with a compound');
  reader.string();
  return reader.compound(1, skipped);
}

function invalid(cause: string): FaultError {
  return new FaultError('nbt/invalid', `The file is no valid NBT: ${cause}. Save it again.`);
}

class NbtReader {
  readonly #view: DataView;
  readonly #size: number;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#size = bytes.length;
  }

  byte(): number {
    return this.#view.getUint8(this.#take(1));
  }

  /** Java's modified UTF-8 codes each UTF-16 unit by itself, which `TextDecoder` refuses. */
  string(): string {
    const length = this.#view.getUint16(this.#take(2));
    let text = '';
    for (let at = this.#take(length); at < this.#at; ) {
      const lead = this.#view.getUint8(at++);
      let more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
      let unit = more === 0 ? lead : lead & (0x3f >> more);
      for (; more > 0 && at < this.#at; more--) unit = (unit << 6) | (this.#view.getUint8(at++) & 0x3f);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  compound(depth: number, skipped?: readonly string[]): NbtCompound {
    const compound = new Map<string, Nbt>();
    for (let type = this.byte(); type !== 0; type = this.byte()) {
      const key = this.string();
      if (skipped?.includes(key)) this.#skip(type, depth);
      else compound.set(key, this.#value(type, depth));
    }
    return compound;
  }

  /** Moves on, and gives the offset that it left. */
  #take(length: number): number {
    const start = this.#at;
    this.#at += length;
    if (this.#at > this.#size) throw invalid('it is cut off');
    return start;
  }

  #count(): number {
    const count = this.#view.getInt32(this.#take(4));
    if (count < 0 || count > this.#size - this.#at) throw invalid(`it cannot hold a list of ${count}`);
    return count;
  }

  #check(type: number, depth: number): void {
    if (type === 0 || type >= TAG_TYPES.length) throw invalid(`${type} is no type of value`);
    if (depth > MOST_NBT_DEPTH) throw invalid(`it is nested more than ${MOST_NBT_DEPTH} deep`);
  }

  #value(code: number, depth: number): Nbt {
    this.#check(code, depth);
    const type = TAG_TYPES[code];
    const view = this.#view;
    switch (type) {
      case 'byte':
        return { type, value: view.getInt8(this.#take(1)) };
      case 'short':
        return { type, value: view.getInt16(this.#take(2)) };
      case 'int':
        return { type, value: view.getInt32(this.#take(4)) };
      case 'long':
        return { type, value: view.getBigInt64(this.#take(8)) };
      case 'float':
        return { type, value: view.getFloat32(this.#take(4)) };
      case 'double':
        return { type, value: view.getFloat64(this.#take(8)) };
      case 'string':
        return this.string();
      case 'list': {
        const itemType = this.byte();
        return Array.from({ length: this.#count() }, () => this.#value(itemType, depth + 1));
      }
      case 'compound':
        return this.compound(depth + 1);
      default:
        return this.#array(type as NbtArray['type'], WIDTHS[code]);
    }
  }

  #array(type: NbtArray['type'], width: number): NbtArray {
    const values = Array.from({ length: this.#count() }, () => {
      const at = this.#take(width);
      if (width === 8) return this.#view.getBigInt64(at);
      return BigInt(width === 4 ? this.#view.getInt32(at) : this.#view.getInt8(at));
    });
    return { type, values };
  }

  #skip(type: number, depth: number): void {
    this.#check(type, depth);
    if (type === COMPOUND) {
      for (let member = this.byte(); member !== 0; member = this.byte()) {
        this.#skip(STRING, depth);
        this.#skip(member, depth + 1);
      }
    } else if (type === LIST) {
      const itemType = this.byte();
      for (let left = this.#count(); left > 0; left--) this.#skip(itemType, depth + 1);
    } else if (type === STRING) this.#take(this.#view.getUint16(this.#take(2)));
    else this.#take(type < 7 ? WIDTHS[type] : WIDTHS[type] * this.#count());
  }
}
