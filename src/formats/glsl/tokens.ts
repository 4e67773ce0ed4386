import type { FileLocation } from '../../core/problem.ts';
import type { SourceLine } from './source.ts';

export interface Place extends FileLocation {
  readonly line?: number;
}

/**
 * Why a shader cannot run. It is 'broken' only where the game's compiler is sure to refuse it too;
 * whatever we merely cannot read or express is 'unsupported'.
 */
export class Refusal extends Error {
  readonly kind: 'broken' | 'unsupported';
  readonly place: Place;

  constructor(kind: Refusal['kind'], place: Place, message: string) {
    super(message);
    this.kind = kind;
    this.place = place;
  }
}

export interface Token {
  readonly text: string;
  readonly at: SourceLine;
}

export const placeOf = ({ file: { pack, path }, line }: SourceLine): Place => ({ pack, path, line });
export const broken = (at: SourceLine, message: string): Refusal => new Refusal('broken', placeOf(at), message);
export const unsupported = (at: SourceLine, what: string): Refusal =>
  new Refusal('unsupported', placeOf(at), `Restitch cannot translate ${what}.`);

const TOKEN = /0[xX]\w+|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\w*|\w+|<<=|>>=|[-+*/%&|^<>=!]=|([-+&|^<>#])\1|\S/g;

export function tokenize(at: SourceLine, text: string = at.text): Token[] {
  return (text.match(TOKEN) ?? []).map((word) => ({ text: word, at }));
}

export const isName = (text: string): boolean => /^[A-Za-z_]/.test(text);

/** Binary operators, the loosest first. */
const LEVELS = ['||', '^^', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((operators, level) => operators.split(' ').map((operator) => [operator, level + 1] as const)),
);

export class TokenStream {
  readonly #tokens: readonly Token[];
  readonly #start: SourceLine;
  /** Of the next token. */
  position = 0;

  /** `start` stands in for a place while no token has been taken. */
  constructor(tokens: readonly Token[], start: SourceLine) {
    this.#tokens = tokens;
    this.#start = start;
  }

  /** Of the last token taken. */
  get at(): SourceLine {
    return (this.#tokens[this.position - 1] ?? this.#tokens[0])?.at ?? this.#start;
  }

  /** Of the next token. */
  get ahead(): SourceLine {
    return this.#tokens[this.position]?.at ?? this.at;
  }

  /** Empty at the end. */
  peek(ahead = 0): string {
    return this.#tokens[this.position + ahead]?.text ?? '';
  }

  take(): string {
    if (this.peek() === '') throw broken(this.at, 'The code ends too early. Look for a bracket that is not closed.');
    return this.#tokens[this.position++].text;
  }

  accept(text: string): boolean {
    if (this.peek() !== text) return false;
    this.position++;
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) throw this.expected(`'${text}'`);
  }

  name(): string {
    if (!isName(this.peek())) throw this.expected('a name');
    return this.take();
  }

  /** Items between commas, up to and including `end`. */
  list<Item>(end: string, item: () => Item): Item[] {
    if (this.accept(end)) return [];
    const items = [item()];
    while (this.accept(',')) items.push(item());
    this.expect(end);
    return items;
  }

  expected(what: string): Refusal {
    return broken(this.at, `Expected ${what} before ${this.peek() === '' ? 'the end' : `'${this.peek()}'`}.`);
  }
}
