import { type Id, parseId } from '../core/identifier.ts';
import { isJsonObject, type JsonObject } from '../core/json.ts';
import type { Fault } from '../core/problem.ts';
import { type JsonDocument, type JsonPath, mismatch } from '../formats/json/parse.ts';
import { dialectWarning, type Notes, type Reference, type ReferenceKind } from './notes.ts';

interface Reading {
  readonly document: JsonDocument;
  readonly code: string;
  readonly references: Reference[];
  readonly notRun: string[];
  /** Where each old form was first seen. */
  oldForms?: Map<string, Field>;
}

export interface ReadFile<Value> extends Notes {
  readonly value: Value;
  readonly faults: readonly Fault[];
}

/** Throws a `FaultError` with `code` at the first value that does not fit. */
export function readDocument<Value>(
  document: JsonDocument,
  code: string,
  read: (root: Field) => Value,
): ReadFile<Value> {
  const reading: Reading = { document, code, references: [], notRun: [] };
  const value = read(new Field(reading, document.value));
  const { references, notRun, oldForms } = reading;
  if (!oldForms) return { value, references, notRun, faults: [] };
  const [first] = oldForms.values();
  return { value, references, notRun, faults: [dialectWarning(oldForms.keys(), document.lineOf(first.path))] };
}

/**
 * A place in a JSON file, which may be empty. A schema would not do for data: one object has several dialects,
 * and reading it also gathers its references and what is not run here.
 */
export class Field {
  readonly value: unknown;
  readonly #reading: Reading;
  readonly #parent: Field | undefined;
  readonly #key: string | number;

  constructor(reading: Reading, value: unknown, parent?: Field, key: string | number = '') {
    this.value = value ?? undefined;
    this.#reading = reading;
    this.#parent = parent;
    this.#key = key;
  }

  get path(): JsonPath {
    return this.#parent ? [...this.#parent.path, this.#key] : [];
  }

  get present(): boolean {
    return this.value !== undefined;
  }

  fail(complaint: string): never {
    throw this.#reading.document.fault(this.#reading.code, this.path, complaint);
  }

  expect(expected: string): never {
    return this.fail(mismatch(expected, this.value));
  }

  object(): JsonObject {
    return isJsonObject(this.value) ? this.value : this.expect('an object');
  }

  get(key: string): Field {
    return new Field(this.#reading, this.object()[key], this, key);
  }

  /** The member `key`, or else the one that it had in an older dialect. */
  renamed(key: string, oldKey: string): Field {
    const field = this.get(key);
    if (field.present || !this.get(oldKey).present) return field;
    return this.get(oldKey).old(`"${oldKey}" is now "${key}"`);
  }

  entries(): [string, Field][] {
    return Object.keys(this.object()).map((key) => [key, this.get(key)]);
  }

  list<Item>(read: (item: Field) => Item): Item[] {
    if (!Array.isArray(this.value)) this.expect('a list');
    return this.value.map((item, at) => read(new Field(this.#reading, item, this, at)));
  }

  optional<Value>(read: (field: Field) => Value): Value | undefined {
    return this.present ? read(this) : undefined;
  }

  string(): string {
    return typeof this.value === 'string' ? this.value : this.expect('text in quotes');
  }

  number(fallback?: number): number {
    const value = this.value ?? fallback;
    return typeof value === 'number' ? value : this.expect('a number');
  }

  /** Any number, with its fraction dropped, as the game reads one. */
  integer(fallback?: number, least = -(2 ** 31), most = 2 ** 31 - 1): number {
    const value = Math.trunc(this.number(fallback));
    return value >= least && value <= most ? value : this.expect(`from ${least} to ${most}`);
  }

  /** SNBT writes these as 0b and 1b. */
  boolean(fallback?: boolean): boolean {
    const value = this.value ?? fallback;
    return typeof value === 'boolean' || value === 0 || value === 1 ? Boolean(value) : this.expect('true or false');
  }

  choice<Option extends string>(options: readonly Option[], fallback?: Option): Option {
    const value = this.value ?? fallback;
    return options.find((option) => option === value) ?? this.expect(`one of ${options.join(', ')}`);
  }

  id(text = this.value): Id {
    const id = typeof text === 'string' ? parseId(text) : undefined;
    return id ?? this.expect('an id in quotes, of a-z, 0-9, _, -, . and / after an optional namespace');
  }

  /** The name of a type, without 'minecraft:'. */
  typeName(): string {
    const id = this.id();
    return id.startsWith('minecraft:') ? id.slice('minecraft:'.length) : id;
  }

  /** An id that has to exist once everything is loaded. */
  reference(kind: ReferenceKind, text = this.value): Id {
    const id = this.id(text);
    this.#reading.references.push({ kind, id, path: this.path });
    return id;
  }

  old(form: string): this {
    this.#reading.oldForms ??= new Map();
    if (!this.#reading.oldForms.has(form)) this.#reading.oldForms.set(form, this);
    return this;
  }

  notRun(what: string): NotRun {
    if (!this.#reading.notRun.includes(what)) this.#reading.notRun.push(what);
    return NOT_RUN;
  }

  /** For a type that no reader took: it is either one of the other `valid` ones, or a fault. */
  otherType(kind: string, valid: ReadonlySet<string>): NotRun {
    const name = this.typeName();
    return valid.has(name) ? this.notRun(`the ${kind} ${name}`) : this.expect(`a ${kind} that the game has`);
  }
}

const NOT_RUN = { type: 'not_run' } as const;
export type NotRun = typeof NOT_RUN;

export function namesIn(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
