import { LINE_BREAK, literalOf, rangeClass } from './regex/classes.ts';
import { InvalidPattern, invalid, Scanner } from './regex/scanner.ts';

export type JavaRegex =
  | { readonly kind: 'regex'; readonly regex: RegExp }
  /** Java refuses it. The reason is a clause: 'a "(" is never closed'. */
  | { readonly kind: 'invalid'; readonly reason: string }
  /** No fault of the pack's. The reason is a clause too: 'it uses \X'. */
  | { readonly kind: 'unsupported'; readonly reason: string };

/** A RegExp that matches where Java's would: anywhere in a text, or the `whole` of it. Its groups are not Java's. */
export function compileJavaRegex(pattern: string, extent: 'find' | 'whole' = 'find'): JavaRegex {
  const scanner = new Scanner(pattern);
  try {
    const source = new Translator(scanner).pattern();
    if (scanner.unsupported) return { kind: 'unsupported', reason: `it uses ${scanner.unsupported}` };
    return { kind: 'regex', regex: new RegExp(extent === 'whole' ? `^(?:${source})$` : source, 'v') };
  } catch (error) {
    if (error instanceof InvalidPattern) return { kind: 'invalid', reason: error.message };
    if (!(error instanceof RangeError || error instanceof SyntaxError)) throw error;
    return { kind: 'unsupported', reason: 'it is too large or too deeply nested' };
  }
}

const MOST_REPEATS = 2 ** 31 - 1;
const NOT_INSIDE_CRLF = '(?!(?<=\\r)\\n)';
const END_OF_TEXT = `(?=(?:\\r\\n|${NOT_INSIDE_CRLF}${LINE_BREAK})?$)`;

class Translator {
  readonly #scanner: Scanner;
  readonly #groupsByName = new Map<string, number>();
  /** The groups that have surely matched by now. A reference to any other fails in Java but succeeds in RegExp. */
  readonly #matched: number[] = [];
  #groupCount = 0;
  #atomicCount = 0;
  #lookbehinds = 0;

  constructor(scanner: Scanner) {
    this.#scanner = scanner;
  }

  pattern(): string {
    const source = this.#alternatives();
    return this.#scanner.next(/\)/y) ? invalid('a ")" closes nothing') : source;
  }

  #alternatives(): string {
    const sure = this.#matched.length;
    const options = [''];
    while (!this.#scanner.next(/$|(?=\))/y)) {
      if (this.#scanner.next(/\|/y)) {
        options.push('');
        this.#matched.length = sure;
      } else options[options.length - 1] += this.#term();
    }
    if (options.length > 1) this.#matched.length = sure;
    return options.join('|');
  }

  #term(): string {
    const scanner = this.#scanner;
    const flags = scanner.next(/\(\?([idmsuxUc]*)(?:-([idmsuxUc]*))?\)/y);
    if (flags) {
      this.#setFlags(flags);
      return '';
    }
    const sure = this.#matched.length;
    const atom = this.#atom();
    const repeat = scanner.next(/[*+?]|\{(\d+)(?:,(\d*))?}/y);
    if (!repeat) return scanner.next(/\{/y) ? invalid('a "{" starts no count; write "\\{" for the character') : atom;
    const least = Number(repeat[1] ?? repeat[0] === '+');
    const most = repeat[2] ? Number(repeat[2]) : least;
    if (most < least || most > MOST_REPEATS) invalid(`the count "${repeat[0]}" is out of order or too large`);
    if (least === 0) this.#matched.length = sure;
    const repeated = `(?:${atom})${repeat[0]}`;
    const manner = scanner.next(/[?+]/y)?.[0] ?? '';
    return manner === '+' ? this.#atomic(repeated) : repeated + manner;
  }

  #atom(): string {
    const scanner = this.#scanner;
    const dangling = scanner.next(/[*+?]/y);
    if (dangling) invalid(`a "${dangling[0]}" has nothing before it to repeat`);
    // Java lets a count follow nothing, or another count.
    if (scanner.next(/(?=\{)/y)) return '';
    if (scanner.next(/\(/y)) return scanner.nested(() => this.#group());
    const special = scanner.next(/[.^$]|\\b\{g}|\\[AzZGbBRX]/y);
    if (special) return this.#special(special[0]);
    const reference = this.#reference();
    if (reference !== undefined) {
      const exact = this.#matched.includes(reference) && !scanner.ignoreCase && this.#lookbehinds === 0;
      return exact ? `\\k<g${reference}>` : scanner.giveUp('a back reference that JavaScript reads differently');
    }
    const character = scanner.character();
    if (typeof character === 'string') return character;
    return scanner.ignoreCase ? `[${rangeClass(character, character, true)}]` : literalOf(character);
  }

  #special(token: string): string {
    const { flags } = this.#scanner;
    const multiline = flags.includes('m');
    if (token === '.') return flags.includes('s') ? '[\\s\\S]' : `[^${LINE_BREAK}]`;
    if (token === '^' && multiline) return `(?<![^${LINE_BREAK}])${NOT_INSIDE_CRLF}(?!$)`;
    if (token === '$' && multiline) return `(?=$|${NOT_INSIDE_CRLF}${LINE_BREAK})`;
    if (token === '^' || token === '\\A' || token === '\\G') return '^';
    if (token === '$' || token === '\\Z') return END_OF_TEXT;
    if (token === '\\z') return '$';
    if (token === '\\R') return `(?:\\r\\n|[\\v\\f${LINE_BREAK}])`;
    return token === '\\b' || token === '\\B' ? token : this.#scanner.giveUp(token);
  }

  #reference(): number | undefined {
    const named = this.#scanner.take(/\\k<([a-zA-Z][a-zA-Z0-9]*)>/y);
    if (named) return this.#groupsByName.get(named[1]) ?? invalid(`no group is named "${named[1]}"`);
    const numbered = this.#scanner.take(/\\([1-9])/y);
    if (!numbered) return undefined;
    // Java takes further digits only while they still name a group.
    let group = Number(numbered[1]);
    for (;;) {
      const digit = this.#scanner.take(/(?=(\d))/y);
      if (!digit || group * 10 + Number(digit[1]) > this.#groupCount) return group;
      group = group * 10 + Number(this.#scanner.take(/\d/y)?.[0]);
    }
  }

  #group(): string {
    const scanner = this.#scanner;
    const outerFlags = scanner.flags;
    const source = this.#groupBody();
    if (!scanner.next(/\)/y)) invalid('a "(" is never closed');
    scanner.flags = outerFlags;
    return source;
  }

  #groupBody(): string {
    const scanner = this.#scanner;
    if (scanner.take(/\?>/y)) return this.#atomic(this.#alternatives());
    const look = scanner.take(/\?(<?)[=!]/y);
    if (look) {
      const sure = this.#matched.length;
      this.#lookbehinds += look[1].length;
      const source = `(${look[0]}${this.#alternatives()})`;
      this.#lookbehinds -= look[1].length;
      this.#matched.length = sure;
      return source;
    }
    const flags = scanner.take(/\?([idmsuxUc]*)(?:-([idmsuxUc]*))?:/y);
    if (flags) {
      this.#setFlags(flags);
      return `(?:${this.#alternatives()})`;
    }
    const name = scanner.take(/\?<([a-zA-Z][a-zA-Z0-9]*)>/y)?.[1];
    if (name === undefined && scanner.take(/\?/y)) invalid('a "(?" starts no group that Java knows');
    const group = ++this.#groupCount;
    if (name !== undefined && this.#groupsByName.has(name)) invalid(`two groups are named "${name}"`);
    if (name !== undefined) this.#groupsByName.set(name, group);
    const source = `(?<g${group}>${this.#alternatives()})`;
    this.#matched.push(group);
    return source;
  }

  /** RegExp never backtracks into a look-ahead, which makes one an atomic group. */
  #atomic(source: string): string {
    if (this.#lookbehinds > 0) return this.#scanner.giveUp('a possessive part in a look-behind');
    const name = `a${++this.#atomicCount}`;
    return `(?=(?<${name}>${source}))\\k<${name}>`;
  }

  #setFlags([, on, off = '']: RegExpExecArray): void {
    const scanner = this.#scanner;
    scanner.flags = [...new Set(scanner.flags + on)].filter((flag) => !off.includes(flag)).join('');
    const foreign = /[duUc]/.exec(on);
    if (foreign) scanner.giveUp(`the flag "${foreign[0]}"`);
  }
}
