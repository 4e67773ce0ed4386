import { FaultError } from '../../core/problem.ts';
import { isNumber, MOST_NBT_DEPTH, type Nbt, type NbtArray, type NbtCompound } from './nbt.ts';
import { type IntegerType, parseNumber } from './snbt-number.ts';

const WORD = /[\w.+-]+/y;
const SPACE = /\s*/y;
const ARRAY_START = /[BIL]\s*;/y;
const CODED_ESCAPE = /x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}/y;
const NAMED_ESCAPE = /N\{[-a-zA-Z\d ]+\}/y;
const ESCAPES = new Map(
  Object.entries({ b: '\b', s: ' ', t: '\t', n: '\n', f: '\f', r: '\r', '\\': '\\', "'": "'", '"': '"' }),
);
const INTEGER_TYPES: readonly string[] = ['byte', 'short', 'int', 'long'];
const UUID = /^([\da-f]{1,8})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,4})-([\da-f]{1,12})$/i;

/** Throws a `FaultError` unless the whole text is one value. `isOld` asks for the syntax from before 1.21.5. */
export function parseSnbt(text: string, isOld = false): Nbt {
  const reader = new SnbtReader(text, isOld);
  const value = reader.value(0);
  if (text.slice(reader.at).trim() !== '') reader.fail('Expected nothing after the value');
  return value;
}

const OLD_NUMBER = /^[+-]?((0|[1-9]\d*)[bsl]?|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?[fd]|(\d+\.\d*|\.\d+)(e[+-]?\d+)?)$/i;

/** Whatever is no number, or too large for its type, was a string. */
function oldNumber(word: string): Nbt | undefined {
  const number = OLD_NUMBER.test(word) ? parseNumber(word, 'int') : undefined;
  return typeof number === 'string' ? undefined : number;
}

function typeOf(nbt: Nbt): string {
  if (typeof nbt !== 'object') return typeof nbt === 'boolean' ? 'byte' : 'string';
  return 'type' in nbt ? nbt.type : Array.isArray(nbt) ? 'list' : 'compound';
}

class SnbtReader {
  at = 0;
  readonly #text: string;
  readonly #isOld: boolean;

  constructor(text: string, isOld: boolean) {
    this.#isOld = isOld;
    this.#text = text;
  }

  fail(complaint: string): never {
    const before = this.#text.slice(Math.max(0, this.at - 20), this.at);
    throw new FaultError('snbt/syntax', `${complaint}, at character ${this.at + 1}: ${before}<--[HERE]`);
  }

  value(depth: number, unsuffixed: IntegerType = 'int'): Nbt {
    if (depth > MOST_NBT_DEPTH) this.fail(`Values are nested more than ${MOST_NBT_DEPTH} deep`);
    if (this.#skip('{')) return this.#compound(depth + 1);
    if (this.#skip('[')) return this.#list(depth + 1);
    const quoted = this.#quoted();
    if (quoted !== undefined) return quoted;
    const word = this.#match(WORD) ?? this.fail('Expected a value');
    if (/^[\d.+-]/.test(word)) {
      if (this.#isOld) return oldNumber(word) ?? word;
      const number = parseNumber(word, unsuffixed);
      return typeof number === 'string' ? this.fail(`${word} ${number}`) : number;
    }
    if (this.#text[this.at] === '(' && !this.#isOld) return this.#operation(word, depth + 1);
    return /^(true|false)$/i.test(word) ? word.toLowerCase() === 'true' : word;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const found = pattern.exec(this.#text)?.[0];
    this.at += found?.length ?? 0;
    return found;
  }

  #skip(character: string): boolean {
    this.#match(SPACE);
    if (this.#text[this.at] !== character) return false;
    this.at++;
    return true;
  }

  #items<Item>(close: string, read: () => Item): Item[] {
    const items: Item[] = [];
    while (!this.#skip(close)) {
      items.push(read());
      if (!this.#skip(',') && this.#text[this.at] !== close) this.fail(`Expected , or ${close}`);
    }
    return items;
  }

  #compound(depth: number): NbtCompound {
    return new Map(
      this.#items('}', () => {
        const key = this.#quoted() ?? this.#match(WORD);
        if (!key) this.fail('Expected a key');
        if (!this.#skip(':')) this.fail('Expected :');
        return [key, this.value(depth)] as const;
      }),
    );
  }

  #list(depth: number): Nbt[] | NbtArray {
    this.#match(SPACE);
    const letter = this.#match(ARRAY_START)?.[0];
    if (!letter) {
      const items = this.#items(']', () => this.value(depth));
      if (this.#isOld && new Set(items.map(typeOf)).size > 1)
        this.fail('Before 1.21.5, a list holds one type of value');
      return items;
    }
    const type = letter === 'B' ? 'byte' : letter === 'I' ? 'int' : 'long';
    const fitting = this.#isOld ? [type] : INTEGER_TYPES.slice(0, INTEGER_TYPES.indexOf(type) + 1);
    const values = this.#items(']', () => {
      const item = this.value(depth, type);
      if (typeof item === 'boolean' && type === 'byte') return BigInt(item);
      return isNumber(item) && fitting.includes(item.type) ? BigInt(item.value) : this.fail(`Expected a ${type}`);
    });
    return { type: `${type}_array`, values };
  }

  #operation(name: string, depth: number): Nbt {
    this.at++;
    const [argument, ...more] = this.#items(')', () => this.value(depth));
    if (more.length > 0) this.fail(`${name}() takes one value`);
    if (name === 'bool') {
      if (typeof argument === 'boolean') return argument;
      return isNumber(argument) ? Number(argument.value) !== 0 : this.fail('bool() takes a number or a boolean');
    }
    if (name !== 'uuid') this.fail(`There is no operation ${name}(), only bool() and uuid()`);
    const groups = (typeof argument === 'string' && UUID.exec(argument)) || this.fail('uuid() takes a UUID in quotes');
    const hex = [8, 4, 4, 4, 12].map((width, at) => groups[at + 1].padStart(width, '0')).join('');
    const values = [0, 8, 16, 24].map((at) => BigInt.asIntN(32, BigInt(`0x${hex.slice(at, at + 8)}`)));
    return { type: 'int_array', values };
  }

  #quoted(): string | undefined {
    const quote = this.#text[this.at];
    if (quote !== '"' && quote !== "'") return undefined;
    this.at++;
    let content = '';
    for (;;) {
      if (this.at >= this.#text.length) this.fail(`Expected a closing ${quote}`);
      const character = this.#text[this.at++];
      if (character === quote) return content;
      content += character === '\\' ? this.#escape() : character;
    }
  }

  #escape(): string {
    if (this.#isOld && !'\\"\''.includes(this.#text[this.at]))
      this.fail('Before 1.21.5, only quotes and \\ are escaped');
    const simple = ESCAPES.get(this.#text[this.at]);
    if (simple) {
      this.at++;
      return simple;
    }
    // JavaScript has no table of Unicode's names, so the character is valid but unknown.
    if (this.#match(NAMED_ESCAPE)) return '\ufffd';
    const coded = this.#match(CODED_ESCAPE) ?? this.fail('Unknown escape: write a backslash as \\\\');
    const codePoint = Number.parseInt(coded.slice(1), 16);
    return codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : this.fail(`\\${coded} is no character`);
  }
}
