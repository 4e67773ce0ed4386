import { mayBeJavaProperty, propertyClass, rangeClass, SHORTHAND_CLASSES } from './classes.ts';

/** Java would refuse the pattern. */
export class InvalidPattern extends Error {}

const CONTROL_ESCAPES = new Map(Object.entries({ t: 9, n: 10, f: 12, r: 13, a: 7, e: 27 }));
const DEEPEST = 200;

/** Reads the parts of a Java pattern that stand for one character: literals, escapes and classes. */
export class Scanner {
  /** The inline flags in force: 'is'. */
  flags = '';
  /** The first thing met that RegExp cannot do. Reading goes on, since the rest may still be invalid. */
  unsupported: string | undefined;
  readonly #text: string;
  #at = 0;
  #depth = 0;

  constructor(pattern: string) {
    this.#text = pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (whole, quote: string | undefined) =>
      quote === undefined ? whole : [...quote].map((each) => `\\x{${each.codePointAt(0)?.toString(16)}}`).join(''),
    );
  }

  get ignoreCase(): boolean {
    return this.flags.includes('i');
  }

  /** Consumes what a sticky regex matches here. */
  take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#at;
    const match = token.exec(this.#text);
    if (match) this.#at = token.lastIndex;
    return match;
  }

  /** Like `take`, but past blanks and comments under the `x` flag. */
  next(token: RegExp): RegExpExecArray | null {
    if (this.flags.includes('x')) this.take(/(?:[ \t-\r]|#.*)*/y);
    return this.take(token);
  }

  /** Notes what cannot be translated, and gives a stand-in for it. */
  giveUp(what: string): string {
    this.unsupported ??= what;
    return '[]';
  }

  nested(read: () => string): string {
    if (++this.#depth > DEEPEST) throw new RangeError(`nesting more than ${DEEPEST} deep`);
    const source = read();
    this.#depth--;
    return source;
  }

  /** A code point, or the source of a class. */
  character(): number | string {
    if (this.next(/\[/y)) return this.nested(() => this.#characterClass());
    if (this.take(/\\/y)) return this.#escape();
    return this.take(/./suy)?.[0].codePointAt(0) ?? invalid('a "[" is never closed');
  }

  #characterClass(): string {
    const negation = this.take(/\^/y) ? '^' : '';
    const operands = [''];
    for (let first = true; first || !this.next(/]/y); first = false) {
      if (this.next(/&&/y)) operands.push('');
      else operands[operands.length - 1] += this.#classMember();
    }
    const filled = operands.filter((operand) => operand !== '');
    if (filled.length === 0) invalid('a class holds nothing but "&&"');
    if (filled.length < operands.length) return this.giveUp('"&&" with an empty side');
    return `[${negation}${filled.length === 1 ? filled[0] : filled.map((operand) => `[${operand}]`).join('&&')}]`;
  }

  #classMember(): string {
    const low = this.character();
    if (typeof low === 'string') return low;
    const high = this.next(/-(?![[\]])/y) ? this.character() : low;
    if (typeof high === 'string' || high < low) invalid('a range of characters runs backwards');
    return rangeClass(low, high, this.ignoreCase);
  }

  #escape(): number | string {
    const octal = this.take(/0([0-3][0-7]{2}|[0-7]{1,2})/y);
    if (octal) return Number.parseInt(octal[1], 8);
    const pair = this.take(/u([dD][89abAB][\da-fA-F]{2})\\u([dD][c-fC-F][\da-fA-F]{2})/y);
    if (pair) return 0x10000 + ((Number.parseInt(pair[1], 16) & 0x3ff) << 10) + (Number.parseInt(pair[2], 16) & 0x3ff);
    const hex = this.take(/x([\da-fA-F]{2})|x\{([\da-fA-F]+)}|u([\da-fA-F]{4})/y);
    if (hex) {
      const codePoint = Number.parseInt(hex[1] ?? hex[2] ?? hex[3], 16);
      return codePoint <= 0x10ffff ? codePoint : invalid(`"\\${hex[0]}" is no character`);
    }
    const control = this.take(/c(.)/sy);
    if (control) return control[1].charCodeAt(0) ^ 64;
    const property = this.take(/([pP])(?:\{([^}]*)}|(.))/y);
    if (property) return this.#property(property[2] ?? property[3], property[1] === 'P');
    if (this.take(/N\{[^}]+}/y)) return this.giveUp('a character by name');

    const letter = this.take(/./suy)?.[0] ?? invalid('it ends in a backslash');
    if (!/[a-zA-Z0-9]/.test(letter)) return letter.codePointAt(0) as number;
    const shorthand = SHORTHAND_CLASSES.get(letter.toLowerCase());
    if (shorthand) return `[${letter < 'a' ? '^' : ''}${shorthand}]`;
    return CONTROL_ESCAPES.get(letter) ?? invalid(`"\\${letter}" is no escape that Java takes here`);
  }

  #property(name: string, negated: boolean): string {
    const inside = propertyClass(name, this.ignoreCase);
    if (inside) return `[${negated ? '^' : ''}${inside}]`;
    return mayBeJavaProperty(name) ? this.giveUp(`\\p{${name}}`) : invalid(`"${name}" is no character property`);
  }
}

export function invalid(reason: string): never {
  throw new InvalidPattern(reason);
}
