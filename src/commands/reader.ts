import { type Id, parseId } from '../core/identifier.ts';
import { FaultError } from '../core/problem.ts';

/** A command that does not parse. */
export class CommandSyntaxError extends Error {
  /** Where in the text the fault begins. */
  readonly cursor: number;
  /** It says only that the text is no argument of its kind. */
  readonly isVague: boolean;

  constructor(message: string, cursor: number, isVague: boolean) {
    super(message);
    this.cursor = cursor;
    this.isVague = isVague;
  }
}

export type DataKind = 'predicate' | 'loot_table' | 'item_modifier' | 'tags/block' | 'tags/item' | 'tags/entity_type';

/** Whether the data has a thing that a command names. */
export type HasData = (kind: DataKind, id: Id) => boolean;

/** Something about a valid command that its author should know. */
export interface Remark {
  readonly kind: 'not_run' | 'old_dialect';
  readonly what: string;
}

/** Where the first of the `stops` lies that is outside brackets and quotes, or else the text's end. */
export function findOutside(text: string, start: number, stops: string): number {
  let depth = 0;
  let quote = '';
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (quote) {
      if (character === '\\') at++;
      else if (character === quote) quote = '';
    } else if (depth === 0 && stops.includes(character)) return at;
    else if (character === '"' || character === "'") quote = character;
    else if ('[{('.includes(character)) depth++;
    else if (depth > 0 && ']})'.includes(character)) depth--;
  }
  return text.length;
}

/** The trimmed parts between the separators that are outside brackets and quotes. A last empty one is dropped. */
export function splitOutside(text: string, separator: string): string[] {
  const parts: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = findOutside(text, start, separator);
    parts.push(text.slice(start, end).trim());
    start = end + 1;
  }
  return parts.at(-1) === '' ? parts.slice(0, -1) : parts;
}

const SPACES = ' \t\r\n\u00a0';
const WORD = /\S*/y;

/** A place in a command's text. */
export class Reader {
  readonly text: string;
  readonly remarks: Remark[] = [];
  readonly #has: HasData;
  #cursor: number;
  #tokenStart: number;

  constructor(text: string, cursor = 0, has: HasData = () => true) {
    this.text = text;
    this.#has = has;
    this.#cursor = cursor;
    this.#tokenStart = cursor;
    this.#take(cursor);
  }

  /** Where the next token begins. */
  get cursor(): number {
    return this.#cursor;
  }

  get atEnd(): boolean {
    return this.#cursor === this.text.length;
  }

  /** The next character. */
  get ahead(): string {
    return this.text.charAt(this.#cursor);
  }

  /** The text up to the next space; '' at the end. */
  word(): string {
    WORD.lastIndex = this.#cursor;
    return this.#take(this.#cursor + (WORD.exec(this.text)?.[0].length ?? 0));
  }

  /** The text up to the next space that is outside brackets and quotes. */
  token(): string {
    return this.#take(findOutside(this.text, this.#cursor, SPACES));
  }

  rest(): string {
    return this.#take(this.text.length).trimEnd();
  }

  notRun(what: string): void {
    this.remarks.push({ kind: 'not_run', what });
  }

  /** An error about the token that was read last. */
  fault(message: string, isVague = false): CommandSyntaxError {
    return new CommandSyntaxError(message, this.#tokenStart, isVague);
  }

  expected(what: string, found: string): CommandSyntaxError {
    if (!found) return this.fault(`Incomplete command: expected ${what}`);
    const shown = found.length > 60 ? `${found.slice(0, 60)}...` : found;
    return this.fault(`Expected ${what}, but found '${shown}'`, true);
  }

  /** Blames the last token for a `FaultError`. */
  blaming<Value>(parse: () => Value): Value {
    try {
      return parse();
    } catch (error) {
      throw error instanceof FaultError ? this.fault(error.message.replace(/\.$/, ''), true) : error;
    }
  }

  id(text: string): Id {
    const id = text === '' ? undefined : parseId(text);
    if (id === undefined) throw this.expected('an id such as minecraft:stone', text);
    return id;
  }

  /** An id that the data must have. */
  dataId(kind: DataKind, text: string): Id {
    const id = this.id(text);
    if (this.#has(kind, id)) return id;
    const [first, registry] = kind.replaceAll('_', ' ').split('/');
    throw this.fault(registry ? `Unknown ${registry} tag '#${id}'` : `Unknown ${first} '${id}'`);
  }

  #take(end: number): string {
    this.#tokenStart = this.#cursor;
    this.#cursor = end;
    while (/\s/.test(this.ahead)) this.#cursor++;
    return this.text.slice(this.#tokenStart, end);
  }
}
