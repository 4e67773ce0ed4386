import type { Grammar, Remark } from '../commands/reader.ts';
import type { Id } from '../core/identifier.ts';
import { type Fault, FaultError } from '../core/problem.ts';
import type { TextComponent } from '../core/text/component.ts';
import type { VersionRules } from '../core/version-rules.ts';
import { JsonCursor, type JsonOrigin } from '../formats/json/cursor.ts';
import type { JsonDocument } from '../formats/json/parse.ts';
import { type Notes, notesOf, type Reference, type ReferenceKind } from './notes.ts';

interface Reading extends JsonOrigin {
  readonly references: Reference[];
  readonly grammar: Grammar;
  readonly remarks: { readonly remark: Remark; readonly at: DataCursor }[];
}

type Rule = keyof VersionRules;

export interface ReadFile<Value> extends Notes {
  readonly value: Value;
  readonly faults: readonly Fault[];
}

/** Throws a `FaultError` with `code` at the first value that does not fit. */
export function readValue<Value>(
  document: JsonDocument,
  code: string,
  grammar: Grammar,
  read: (root: DataCursor) => Value,
): Reading & { readonly value: Value } {
  const reading: Reading = { document, code, grammar, references: [], remarks: [] };
  return { value: read(new DataCursor(reading, document.value)), ...reading };
}

/** The same, with its remarks as a file's notes and faults. */
export function readDocument<Value>(...reading: Parameters<typeof readValue<Value>>): ReadFile<Value> {
  const { value, references, remarks, document, grammar } = readValue(...reading);
  const { notRun, unchecked, faults } = notesOf(
    remarks,
    ({ at }) => at.line,
    `${grammar.version.id} refuses it, and fails the whole load`,
  );
  return { value, references, notRun, unchecked, faults: document.garbled ? [document.garbled, ...faults] : faults };
}

/** Also knows the version, and gathers a data file's references and what its author should know. */
export class DataCursor extends JsonCursor<Reading> {
  get grammar(): Grammar {
    return this.origin.grammar;
  }

  /** This form is right only in versions that have the rule. */
  since(rule: Rule, mend: string): this {
    return this.grammar.rules[rule] ? this : this.#refuse(mend);
  }

  /** This form is right only in versions that lack the rule. */
  before(rule: Rule, mend: string): this {
    return this.grammar.rules[rule] ? this.#refuse(mend) : this;
  }

  /** A member that is needed, and that `rule` renamed. */
  renamed(rule: Rule, key: string, oldKey: string): this {
    const [right, wrong] = this.grammar.rules[rule] ? [key, oldKey] : [oldKey, key];
    const other = this.given(right) ? undefined : this.given(wrong);
    return other ? other.#refuse(`write "${right}", not "${wrong}"`) : this.at(right);
  }

  /** The same for one that may be left out, so that the game does not notice the wrong name. */
  respelled(rule: Rule, key: string, oldKey: string): this | undefined {
    const { rules } = this.grammar;
    const [right, wrong] = rules[rule] ? [key, oldKey] : [oldKey, key];
    const other = this.given(right) ? undefined : this.given(wrong);
    if (!other) return this.given(right);
    if (rules.fatalData) return other.#refuse(`write "${right}", not "${wrong}"`);
    other.ignored(`"${wrong}": write "${right}"`);
    return undefined;
  }

  /** Where the game would lose the whole load to an older dialect, the file is read all the same. */
  #refuse(mend: string): this {
    const { rules, version } = this.grammar;
    if (!rules.fatalData) throw this.fault(`is in another version's dialect. For ${version.id}, ${mend}.`);
    this.remark({ kind: 'old_dialect', what: mend });
    return this;
  }

  /** Runs one of the grammar's readers on this value. */
  checked<Value>(read: (remarks: Remark[]) => Value): Value {
    const remarks: Remark[] = [];
    try {
      return read(remarks);
    } catch (error) {
      throw error instanceof FaultError ? this.fault(`is not valid. ${error.message}.`) : error;
    } finally {
      for (const remark of remarks) {
        this.remark(remark.kind === 'names' ? { kind: 'unchecked', what: `${remark.registry} ids in JSON` } : remark);
      }
    }
  }

  text(): TextComponent {
    return this.checked((remarks) => this.grammar.text(this.value, remarks));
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

  /** The name of a type that the version has in a registry. */
  typeIn(registry: string, kind: string): string {
    const { version } = this.grammar;
    if (this.grammar.registry(registry)?.has(this.id())) return this.typeName();
    throw this.mismatch(`a ${kind} that ${version.id} has`);
  }

  remark(remark: Remark): void {
    this.origin.remarks.push({ remark, at: this });
  }

  /** `what` gives the mend too. */
  ignored(what: string): void {
    this.remark({ kind: 'ignored', what: `${this.grammar.version.id} ignores ${what}` });
  }

  unchecked(what: string): void {
    this.remark({ kind: 'unchecked', what });
  }

  notRun(what: string): NotRun {
    this.remark({ kind: 'not_run', what });
    return NOT_RUN;
  }

  /** For a part of which only the name is known here. */
  unread(what: string): NotRun {
    this.unchecked(`the fields of ${what}`);
    return this.notRun(what);
  }
}

const NOT_RUN = { type: 'not_run' } as const;
export type NotRun = typeof NOT_RUN;

export function namesIn(text: string): ReadonlySet<string> {
  return new Set(text.split(/\s+/));
}
