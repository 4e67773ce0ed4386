import { FaultError } from '../../core/problem.ts';
import { MOST_NBT_DEPTH } from './nbt.ts';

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
export const WIDTHS = [0, 1, 2, 4, 8, 4, 8, 1, 0, 0, 0, 4, 8];
const [STRING, LIST, COMPOUND] = [8, 9, 10];

export function invalidNbt(cause: string): FaultError {
  return Object.assign(new FaultError('nbt/invalid', `The file is no valid NBT: ${cause}. Save it again.`), { cause });
}

/** A place in big-endian NBT, which never passes its end. It starts at the first member of the root. */
export class NbtCursor {
  protected readonly view: DataView;
  readonly #size: number;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.#size = bytes.length;
    if (this.byte() !== COMPOUND) throw invalidNbt('it does not begin with a compound');
    this.string();
  }

  byte(): number {
    return this.view.getUint8(this.take(1));
  }

  /** Java's modified UTF-8 codes each UTF-16 unit by itself, which `TextDecoder` refuses. */
  string(): string {
    const length = this.view.getUint16(this.take(2));
    let text = '';
    for (let at = this.take(length); at < this.#at; ) {
      const lead = this.view.getUint8(at++);
      let more = lead < 0x80 ? 0 : lead < 0xe0 ? 1 : 2;
      let unit = more === 0 ? lead : lead & (0x3f >> more);
      for (; more > 0 && at < this.#at; more--) unit = (unit << 6) | (this.view.getUint8(at++) & 0x3f);
      text += String.fromCharCode(unit);
    }
    return text;
  }

  /** Moves on, and gives the offset that it left. */
  protected take(length: number): number {
    const start = this.#at;
    this.#at += length;
    if (this.#at > this.#size) throw invalidNbt('it is cut off');
    return start;
  }

  protected count(): number {
    const count = this.view.getInt32(this.take(4));
    if (count < 0 || count > this.#size - this.#at) throw invalidNbt(`it cannot hold a list of ${count}`);
    return count;
  }

  protected check(type: number, depth: number): void {
    if (type === 0 || type >= TAG_TYPES.length) throw invalidNbt(`${type} is no type of value`);
    if (depth > MOST_NBT_DEPTH) throw invalidNbt(`it is nested more than ${MOST_NBT_DEPTH} deep`);
  }

  protected skip(type: number, depth: number): void {
    this.check(type, depth);
    if (type === COMPOUND) {
      for (let member = this.byte(); member !== 0; member = this.byte()) {
        this.skip(STRING, depth);
        this.skip(member, depth + 1);
      }
    } else if (type === LIST) {
      const itemType = this.byte();
      for (let left = this.count(); left > 0; left--) this.skip(itemType, depth + 1);
    } else if (type === STRING) this.take(this.view.getUint16(this.take(2)));
    else this.take(type < 7 ? WIDTHS[type] : WIDTHS[type] * this.count());
  }
}
