import { BUILT_IN_VALUES, isBeyondWebGl, type Overload } from './built-ins.ts';
import type { SourceLine } from './source.ts';
import { broken, type Refusal, type Token, TokenStream, unsupported } from './tokens.ts';
import { cast, conversionCost, glName, SAMPLERS, SHAPES, type Type, type Value } from './types.ts';

export type Stage = 'vertex' | 'fragment';

/** A declaration outside the functions, or a function. The translation has only those that `main` reaches. */
export interface Item {
  /** What it declares, as the translation spells it. */
  readonly names: readonly string[];
  readonly code: string;
  /** Counts only if it is reached. */
  readonly fault?: Refusal;
}

/** One stage while it is read: its tokens, and what it has declared so far. */
export class Unit extends TokenStream {
  readonly stage: Stage;
  readonly structs = new Map<Type, ReadonlyMap<string, Type>>();
  readonly functions = new Map<string, Overload[]>();
  readonly items: Item[] = [];
  /** The lines that `mark` has numbered. */
  readonly marks: SourceLine[] = [];
  /** Of the function that is being read. */
  result: Type = 'void';
  /** What would be wrong with that function, were it called. */
  fault: Refusal | undefined;
  readonly #scopes = [new Map(Object.entries(BUILT_IN_VALUES))];

  constructor(tokens: readonly Token[], start: SourceLine, stage: Stage) {
    super(tokens, start);
    this.stage = stage;
  }

  broken(message: string): Refusal {
    return broken(this.at, message);
  }

  unsupported(what: string): Refusal {
    return unsupported(this.at, what);
  }

  undeclared(name: string): Refusal {
    if (isBeyondWebGl(name)) return this.unsupported(`'${name}'`);
    return this.broken(`'${name}' is not declared. Correct its spelling, or declare it above this line.`);
  }

  /** Notes a word that only one stage has. */
  onlyIn(stage: Stage, word: string): void {
    if (stage !== this.stage) this.fault ??= this.broken(`Only a ${stage} shader can use '${word}'.`);
  }

  /** Put before some code, it tells the linker which line of the source the next token is from. */
  mark(): string {
    return `@${this.marks.push(this.ahead) - 1}@`;
  }

  /** Adds a function of our own, once, before the item that is being read. */
  helper(name: string, code: string): void {
    if (!this.items.some((item) => item.code === code)) this.items.push({ names: [name], code });
  }

  scoped<Result>(read: () => Result): Result {
    this.#scopes.push(new Map());
    try {
      return read();
    } finally {
      this.#scopes.pop();
    }
  }

  declare(name: string, value: Omit<Value, 'code'> & { readonly code?: string }): void {
    const scope = this.#scopes[this.#scopes.length - 1];
    if (name.startsWith('gl_')) throw this.unsupported(`a declaration of '${name}'`);
    // An array may be declared again, to give it a size.
    if (scope.has(name) && !value.type.endsWith('[]')) {
      throw this.broken(`'${name}' is declared twice, here and above or in an included file. Remove or rename one.`);
    }
    scope.set(name, { code: glName(name), ...value });
  }

  variable(name: string): Value | undefined {
    return this.#scopes.findLast((scope) => scope.has(name))?.get(name);
  }

  /** The type that a word names, if it does. */
  typeNamed(word: string): Type | undefined {
    const type = word.replace(/^mat(\d)x\1$/, 'mat$1');
    if (SHAPES.has(type) || type === 'void' || SAMPLERS.includes(type)) return type;
    return this.structs.has(type) && !this.variable(type) ? type : undefined;
  }

  /** How a type that is no array is written in the translation. */
  spell(type: Type): string {
    return this.structs.has(type) ? glName(type) : type === 'isamplerBuffer' ? 'isampler2D' : type;
  }

  /** The code for a value where `type` is wanted, with the conversion that desktop GLSL leaves unsaid. */
  convert(value: Value, type: Type): string {
    if (conversionCost(value.type, type) >= 0) return cast(value, type);
    throw this.broken(`A value of type ${value.type} stands where ${type} is needed.`);
  }
}
