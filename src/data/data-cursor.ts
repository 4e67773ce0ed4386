import type { Id } from '../core/identifier.ts';
import type { Fault } from '../core/problem.ts';
import { JsonCursor, type JsonOrigin } from '../formats/json/cursor.ts';
import type { JsonDocument } from '../formats/json/parse.ts';
import { dialectWarning, type Notes, type Reference, type ReferenceKind } from './notes.ts';

interface Reading extends JsonOrigin {
  readonly references: Reference[];
  readonly notRun: string[];
  /** Where each old form was first seen. */
  oldForms?: Map<string, DataCursor>;
}

export interface ReadFile<Value> extends Notes {
  readonly value: Value;
  readonly faults: readonly Fault[];
}

/** Throws a `FaultError` with `code` at the first value that does not fit. */
export function readDocument<Value>(
  document: JsonDocument,
  code: string,
  read: (root: DataCursor) => Value,
): ReadFile<Value> {
  const reading: Reading = { document, code, references: [], notRun: [] };
  const value = read(new DataCursor(reading, document.value));
  const { references, notRun, oldForms } = reading;
  const faults = document.garbled ? [document.garbled] : [];
  if (!oldForms) return { value, references, notRun, faults };
  const [first] = oldForms.values();
  return { value, references, notRun, faults: [...faults, dialectWarning(oldForms.keys(), first.line)] };
}

/** Also gathers a data file's references, its older forms, and what is not run here. */
export class DataCursor extends JsonCursor<Reading> {
  /** The member `key`, or else the one that it had in an older dialect. */
  renamed(key: string, oldKey: string): this | undefined {
    return this.given(key) ?? this.given(oldKey)?.old(`"${oldKey}" is now "${key}"`);
  }

  /** Of 32 bits, unless less is asked for. */
  override integer(least = -(2 ** 31), most = 2 ** 31 - 1): number {
    return super.integer(least, most);
  }

  /** SNBT writes these as 0b and 1b. */
  override boolean(): boolean {
    return this.value === 0 || this.value === 1 ? this.value === 1 : super.boolean();
  }

  /** The name of a type, without 'minecraft:'. */
  typeName(): string {
    const id = this.id();
    return id.startsWith('minecraft:') ? id.slice('minecraft:'.length) : id;
  }

  /** An id that has to exist once everything is loaded. */
  reference(kind: ReferenceKind, text?: string): Id {
    const id = this.id(text);
    this.origin.references.push({ kind, id, path: this.path });
    return id;
  }

  old(form: string): this {
    this.origin.oldForms ??= new Map();
    if (!this.origin.oldForms.has(form)) this.origin.oldForms.set(form, this);
    return this;
  }

  notRun(what: string): NotRun {
    if (!this.origin.notRun.includes(what)) this.origin.notRun.push(what);
    return NOT_RUN;
  }

  /** For a type that no reader took: it is either one of the other `valid` ones, or a fault. */
  otherType(kind: string, valid: ReadonlySet<string>): NotRun {
    const name = this.typeName();
    if (!valid.has(name)) throw this.mismatch(`a ${kind} that the game has`);
    return this.notRun(`the ${kind} ${name}`);
  }
}

const NOT_RUN = { type: 'not_run' } as const;
export type NotRun = typeof NOT_RUN;

export function namesIn(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
