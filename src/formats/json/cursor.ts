import { type Id, parseId } from '../../core/identifier.ts';
import { isJsonObject, type JsonObject } from '../../core/json.ts';
import { keepShapeOf } from '../../core/keep-shape.ts';
import type { FaultError } from '../../core/problem.ts';
import { JsonDocument, type JsonPath, mismatch, quoted } from './parse.ts';

type Key = string | number;

/**
 * A place in a document, whose readers throw a `FaultError` with its path and line. It is for files that come in
 * thousands, or that coerce their values; a schema says the same in fewer words for the rest.
 */
export class JsonCursor {
  readonly value: unknown;
  readonly #origin: { readonly document: JsonDocument; readonly code: string };
  readonly #parent: JsonCursor | undefined;
  readonly #key: Key;

  static of(document: JsonDocument, code: string): JsonCursor {
    return new JsonCursor(document.value, { document, code }, undefined, '');
  }

  private constructor(
    value: unknown,
    origin: { document: JsonDocument; code: string },
    parent: JsonCursor | undefined,
    key: Key,
  ) {
    this.value = value;
    this.#origin = origin;
    this.#parent = parent;
    this.#key = key;
  }

  get path(): JsonPath {
    return this.#parent ? [...this.#parent.path, this.#key] : [];
  }

  /** `complaint` follows the name of the value: 'must be at least 1.' */
  fault(complaint: string): FaultError {
    return this.#origin.document.fault(this.#origin.code, this.path, complaint);
  }

  mismatch(expected: string): FaultError {
    return this.fault(mismatch(expected, this.value));
  }

  /** A member of this object. If it is absent, reading it says so. */
  at(key: string): JsonCursor {
    return new JsonCursor(this.#object()[key], this.#origin, this, key);
  }

  optional(key: string): JsonCursor | undefined {
    return this.#object()[key] === undefined ? undefined : this.at(key);
  }

  keys(): string[] {
    return Object.keys(this.#object());
  }

  items(): JsonCursor[] {
    if (!Array.isArray(this.value)) throw this.mismatch('a list');
    return this.value.map((item, index) => new JsonCursor(item, this.#origin, this, index));
  }

  number(): number {
    if (typeof this.value !== 'number') throw this.mismatch('a number');
    return this.value;
  }

  /** As the game reads one: the fraction is dropped. */
  integer(): number {
    return Math.trunc(this.number());
  }

  numbers(count: number): number[] {
    const { value } = this;
    if (!Array.isArray(value)) throw this.mismatch(`a list of ${count} numbers`);
    if (value.length !== count) throw this.fault(`must hold ${count} numbers, not ${value.length}.`);
    return value.every((item) => typeof item === 'number') ? value : this.items().map((item) => item.number());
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

  oneOf<Name extends string>(names: readonly Name[], text: string = this.coercedString()): Name {
    if (!names.includes(text as Name)) throw this.mismatch(`one of ${names.join(', ')}`);
    return text as Name;
  }

  id(text: string = this.string()): Id {
    const id = parseId(text);
    if (id) return id;
    throw this.fault(
      `is ${quoted(text)}, which is no valid id. Use only a-z, 0-9 and _ . - /, with one colon at most.`,
    );
  }

  #object(): JsonObject {
    if (!isJsonObject(this.value)) throw this.mismatch('an object');
    return this.value;
  }
}

keepShapeOf(JsonCursor.of(new JsonDocument(null, ''), ''));
