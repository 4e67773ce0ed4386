import { BUILT_IN_VALUES, isBeyondWebGl, type Overload } from './built-ins.ts';
import { broken, type Refusal, TokenStream, unsupported } from './tokens.ts';
import { cast, conversionCost, glName, SAMPLERS, SHAPES, type Type, type Value } from './types.ts';

/** One stage while it is read: its tokens, and what it has declared so far. */
export class Unit extends TokenStream {
  readonly structs = new Map<Type, ReadonlyMap<string, Type>>();
  readonly functions = new Map<string, Overload[]>();
  /** Of the function that is being read. */
  result: Type = 'void';
  readonly #scopes = [new Map(Object.entries(BUILT_IN_VALUES))];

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

  scoped<Result>(read: () => Result): Result {
    this.#scopes.push(new Map());
    const result = read();
    this.#scopes.pop();
    return result;
  }

  declare(name: string, type: Type, isWritable: boolean, code: string = glName(name)): void {
    const scope = this.#scopes[this.#scopes.length - 1];
    if (name.startsWith('gl_')) throw this.unsupported(`a declaration of '${name}'`);
    // An array may be declared again, to give it a size.
    if (scope.has(name) && !type.endsWith('[]')) throw this.broken(`'${name}' is declared twice. Rename one.`);
    scope.set(name, { code, type, isWritable });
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
