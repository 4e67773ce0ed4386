import { type Id, parseId } from '../core/identifier.ts';
import type { Json } from '../core/item-stack.ts';
import { FaultError } from '../core/problem.ts';
import type { TextComponent } from '../core/text/component.ts';
import { nameIn, todaysName, type VersionRules } from '../core/version-rules.ts';
import type { GameVersion } from '../core/versions.ts';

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

/** The registries, other than tags, that are data and that a command's ids are looked up in as it is parsed. */
export const NAMED_REGISTRIES = [
  'damage_type',
  'dialog',
  'enchantment',
  'slot_source',
  'timeline',
  'world_clock',
  'worldgen/biome',
  'worldgen/feature',
] as const;

export type InlineKind = 'predicate' | 'loot_table' | 'item_modifier' | 'dialog';
export type DataKind = InlineKind | (typeof NAMED_REGISTRIES)[number] | `tags/${string}`;

/** Whether the data has a thing that a command names. Undefined if only the game's own data could tell. */
export type HasData = (kind: DataKind, id: Id) => boolean | undefined;

/** Reads data that a command spells out. Throws a `FaultError`. */
export type ReadInline = (kind: InlineKind, json: Json, remarks: Remark[]) => unknown;

/** Something about a valid command that its author should know. */
export type Remark =
  /** `ignored` and `old_dialect` give the mend. */
  | { readonly kind: 'not_run' | 'unchecked' | 'ignored' | 'old_dialect'; readonly what: string }
  /** An id inside a value, which whoever has the data must look up. */
  | { readonly kind: 'names'; readonly what: Id; readonly registry: DataKind };

export interface CheckedCommand {
  /** The clauses of `execute`, then what they lead to: where each ends, and its first words. */
  readonly parts: readonly { readonly end: number; readonly name: string }[];
  readonly remarks: readonly Remark[];
}

export interface Particle {
  readonly id: Id;
  readonly options: Readonly<Record<string, Json>>;
}

/** What one version of the game has, and how it spells things. Its readers give values in today's shape. */
export interface Grammar {
  readonly version: GameVersion;
  readonly rules: VersionRules;
  /** Undefined for a registry that is not built into this version. */
  registry(name: string): ReadonlySet<Id> | undefined;
  /** The id by which the world knows one of this version's. */
  todaysId(registry: string, id: Id): Id;
  /** Throws a `FaultError`. */
  text(value: unknown, remarks: Remark[]): TextComponent;
  /** Throws a `FaultError`. */
  component(id: Id, value: Json, remarks: Remark[]): Json;
}

export interface ReadScope {
  /** Without it, the syntax is today's, and fewer things are checked: enough to complete a command. */
  readonly grammar?: Grammar;
  readonly has?: HasData;
  readonly readInline?: ReadInline;
  /** As the game reads: one space lies between arguments, and a player's name may be a number. */
  readonly isStrict?: boolean;
}

/** ': write minecraft:chain', if the version has the thing under another name. */
export function otherNameOf(id: Id, registry: string, grammar: Grammar): string {
  const [format] = grammar.version.formats.assets;
  const path = id.replace(/^minecraft:((generic|player|zombie|horse)\.)?/, '');
  const prefixed = ['', 'generic.', 'player.'].map((prefix) => `minecraft:${prefix}${path}`);
  const names = [nameIn(format, id), todaysName(0, id), ...prefixed];
  const other = names.find((name) => name && grammar.registry(registry)?.has(name));
  return other ? `: write ${other}` : '';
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
  readonly scope: ReadScope;
  #cursor: number;
  #tokenStart: number;

  constructor(text: string, cursor = 0, scope: ReadScope = {}) {
    this.text = text;
    this.scope = scope;
    this.#cursor = cursor;
    this.#tokenStart = cursor;
    if (!scope.isStrict) this.skipSpaces();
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

  skipSpaces(): void {
    while (/\s/.test(this.ahead)) this.#cursor++;
  }

  /** Something that the game checks, and we cannot. */
  unchecked(what: string): void {
    this.remarks.push({ kind: 'unchecked', what });
  }

  notRun(what: string): void {
    this.remarks.push({ kind: 'not_run', what });
  }

  /** An error about the token that was read last. */
  fault(message: string, isVague = false): CommandSyntaxError {
    return new CommandSyntaxError(message, this.#tokenStart, isVague);
  }

  expected(what: string, found: string): CommandSyntaxError {
    if (!found && /\s/.test(this.text.charAt(this.#tokenStart))) return this.fault('Put one space between arguments');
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
    const found = this.scope.has ? this.scope.has(kind, id) : true;
    const name = kind.replace(/^(tags\/)?(worldgen\/)?/, '').replaceAll('_', ' ');
    const isTag = kind.startsWith('tags/');
    if (found === false) throw this.fault(isTag ? `Unknown ${name} tag '#${id}'` : `Unknown ${name} '${id}'`);
    if (!found) this.unchecked(`the game's own ${name} ${isTag ? 'tags' : 'ids'}, which its jar has`);
    return id;
  }

  /** An id that must be built into the version, as the world knows it. */
  member(registry: string, text: string): Id {
    const id = this.id(text);
    const { grammar } = this.scope;
    if (!grammar || grammar.registry(registry)?.has(id)) return grammar?.todaysId(registry, id) ?? id;
    const name = registry
      .replace(/^(data|mob)_/, '')
      .replace(/(component|particle)_type/, '$1')
      .replaceAll('_', ' ');
    throw this.fault(`Unknown ${name} '${id}' in ${grammar.version.id}${otherNameOf(id, registry, grammar)}`);
  }

  #take(end: number): string {
    this.#tokenStart = this.#cursor;
    this.#cursor = end;
    if (!this.scope.isStrict) this.skipSpaces();
    else if (this.ahead === ' ') this.#cursor++;
    return this.text.slice(this.#tokenStart, end);
  }
}
