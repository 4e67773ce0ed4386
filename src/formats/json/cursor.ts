import { type Id, parseId } from '../../core/identifier.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import type { FaultError } from '../../core/problem.ts';
import { type JsonDocument, type JsonPath, mismatch, quoted } from './parse.ts';

type Key = string | number;

export interface JsonOrigin {
  readonly document: JsonDocument;
  /** Of the faults in it. */
  readonly code: string;
}

/**
 * A place in a document, which may be empty. All of a pack's JSON is read through it: a reader gives the value, or
 * throws a `FaultError` with its path and line.
 */
export class JsonCursor<Origin extends JsonOrigin = JsonOrigin> {
  readonly value: unknown;
  protected readonly origin: Origin;
  readonly #parent: JsonCursor | undefined;
  readonly #key: Key;

  static of(document: JsonDocument, code: string): JsonCursor {
    return new JsonCursor({ document, code }, document.value);
  }

  constructor(origin: Origin, value: unknown, parent?: JsonCursor, key: Key = '') {
    this.value = value;
    this.origin = origin;
    this.#parent = parent;
    this.#key = key;
  }

  get path(): JsonPath {
    return this.#parent ? [...this.#parent.path, this.#key] : [];
  }

  /** Costs a second, slower parse, once for each document. */
  get line(): number {
    return this.origin.document.lineOf(this.path);
  }

  /** `complaint` follows the name of the value: 'must be at least 1.' */
  fault(complaint: string, code: string = this.origin.code): FaultError {
    return this.origin.document.fault(code, this.path, complaint);
  }

  mismatch(expected: string): FaultError {
    return this.fault(mismatch(expected, this.value));
  }

  object(): JsonObject {
    if (!isJsonObject(this.value)) throw this.mismatch('an object');
    return this.value;
  }

  /** A member of this object. If it is absent, reading it says so. */
  at(key: string): this {
    return this.#child(this.object()[key], key);
  }

  /** For the files in which null is a value, and mostly a wrong one. */
  optional(key: string): this | undefined {
    return this.object()[key] === undefined ? undefined : this.at(key);
  }

  /** For the files in which null counts as absent. */
  given(key: string): this | undefined {
    return this.object()[key] == null ? undefined : this.at(key);
  }

  /** Lets a reader follow `?.`. */
  read<Value>(reader: (cursor: this) => Value): Value {
    return reader(this);
  }

  keys(): string[] {
    return Object.keys(this.object());
  }

  entries(): [string, this][] {
    return this.keys().map((key) => [key, this.at(key)]);
  }

  items(): this[] {
    return this.list((item) => item);
  }

  list<Item>(reader: (item: this) => Item): Item[] {
    if (!Array.isArray(this.value)) throw this.mismatch('a list');
    return this.value.map((item, index) => reader(this.#child(item, index)));
  }

  /** Refuses an empty list, object or text. */
  filled(): this {
    if (this.value === '' || (this.value instanceof Object && Object.keys(this.value).length === 0)) {
      throw this.fault('must not be empty.');
    }
    return this;
  }

  number(least = -Infinity, most = Infinity): number {
    if (typeof this.value !== 'number') throw this.mismatch('a number');
    return this.#within(this.value, least, most);
  }

  /** As the game reads one: the fraction is dropped. */
  integer(least = -Infinity, most = Infinity): number {
    return this.#within(Math.trunc(this.number()), least, most);
  }

  positive(): number {
    if (this.number() <= 0) throw this.mismatch('more than 0');
    return this.number();
  }

  numbers(count: number): number[] {
    const { value } = this;
    if (!Array.isArray(value)) throw this.mismatch(`a list of ${count} numbers`);
    if (value.length !== count) throw this.fault(`must hold ${count} numbers, not ${value.length}.`);
    return value.every((item) => typeof item === 'number') ? value : this.list((item) => item.number());
  }

  string(): string {
    if (typeof this.value !== 'string') throw this.mismatch('text in quotes');
    return this.value;
  }

  boolean(): boolean {
    if (typeof this.value !== 'boolean') throw this.mismatch('true or false');
    return this.value;
  }

  /** Any scalar, as text. */
  coercedString(): string {
    return typeof this.value === 'number' || typeof this.value === 'boolean' ? String(this.value) : this.string();
  }

  /** Any scalar: true if it spells "true". */
  coercedBoolean(): boolean {
    return typeof this.value === 'object' ? this.boolean() : this.coercedString().toLowerCase() === 'true';
  }

  oneOf<Name extends string>(names: readonly Name[], text: unknown = this.value): Name {
    if (!names.includes(text as Name)) throw this.mismatch(`one of ${names.join(', ')}`);
    return text as Name;
  }

  id(text: unknown = this.value): Id {
    if (typeof text !== 'string') throw this.mismatch('an id in quotes');
    const id = parseId(text);
    if (id) return id;
    throw this.fault(
      `is ${quoted(text)}, which is no valid id. Use only a-z, 0-9 and _ . - /, with one colon at most.`,
    );
  }

  #within(value: number, least: number, most: number): number {
    if (value >= least && value <= most) return value;
    throw this.mismatch(most === Infinity ? `at least ${least}` : `from ${least} to ${most}`);
  }

  #child(value: unknown, key: Key): this {
    return new (this.constructor as typeof JsonCursor)(this.origin, value, this, key) as this;
  }
}
