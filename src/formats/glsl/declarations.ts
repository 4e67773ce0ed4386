import { arraySuffix, operand } from './expressions.ts';
import { construction } from './operators.ts';
import { isName } from './tokens.ts';
import { glName, SHAPES, type Type, typeOf, type Value } from './types.ts';
import type { Unit } from './unit.ts';

const QUALIFIERS =
  /^(const|in|out|inout|uniform|attribute|varying|flat|smooth|noperspective|centroid|invariant|precise|lowp|mediump|highp|layout)$/;

/** What stands before the names in a declaration. */
export interface Qualifiers {
  readonly words: ReadonlySet<string>;
  readonly location: string | undefined;
}

export interface TypeSpecifier {
  /** Without its array suffix. */
  readonly type: Type;
  readonly suffix: string;
  /** The struct that it defines, if it does. */
  readonly definition: string;
}

export interface Declarator {
  readonly name: string;
  readonly type: Type;
  readonly suffix: string;
  /** The declaration of a variable of this type. */
  written(name?: string): string;
}

export function startsDeclaration(unit: Unit): boolean {
  const word = unit.peek();
  if (word === 'struct' || QUALIFIERS.test(word)) return true;
  if (!unit.typeNamed(word)) return false;
  let ahead = 1;
  if (unit.peek(1) === '[') while (![']', ''].includes(unit.peek(ahead++)));
  return unit.peek(ahead) !== '(';
}

export function qualifiers(unit: Unit): Qualifiers {
  const words = new Set<string>();
  let location: string | undefined;
  while (QUALIFIERS.test(unit.peek())) {
    const word = unit.take();
    words.add(word);
    if (word !== 'layout') continue;
    unit.expect('(');
    unit.list(')', () => {
      const name = unit.name();
      const value = unit.accept('=') ? operand(unit).code : undefined;
      if (name === 'location') location = value;
      else if (!/^(std140|binding|set|column_major|index|depth_\w+|early_fragment_tests)$/.test(name))
        throw unit.unsupported(`layout(${name})`);
    });
  }
  return { words, location };
}

export function typeSpecifier(unit: Unit): TypeSpecifier {
  if (unit.accept('struct')) {
    const type = isName(unit.peek()) ? unit.take() : `${unit.structs.size}anonymous`;
    const body = members(unit, type).code;
    return { type, definition: `struct ${glName(type)} ${body};`, suffix: arraySuffix(unit) };
  }
  const word = unit.name();
  const type = unit.typeNamed(word);
  if (!type) throw unit.undeclared(word);
  return { type, definition: '', suffix: arraySuffix(unit) };
}

/** Reads the braces of a struct or a block, and records them as the type `name`. */
export function members(unit: Unit, name: Type): { fields: (Declarator & Qualifiers)[]; code: string } {
  const fields: (Declarator & Qualifiers)[] = [];
  unit.expect('{');
  while (!unit.accept('}')) {
    const qualified = qualifiers(unit);
    const specifier = typeSpecifier(unit);
    fields.push(...unit.list(';', () => ({ ...qualified, ...declarator(unit, specifier, unit.name()) })));
  }
  unit.structs.set(name, new Map(fields.map((field) => [field.name, field.type])));
  return { fields, code: `{ ${fields.map((field) => `${field.written()};`).join(' ')} }` };
}

export function declarator(unit: Unit, specifier: TypeSpecifier, name: string): Declarator {
  const suffix = arraySuffix(unit) || specifier.suffix;
  return {
    name,
    suffix,
    type: suffix ? `${specifier.type}[]` : specifier.type,
    written: (as = glName(name)) => `${unit.spell(specifier.type)} ${as}${suffix}`,
  };
}

/** A value for a variable of this type, which may be a list in braces. */
export function initialiser(unit: Unit, type: Type): Value {
  if (!unit.accept('{')) {
    const value = operand(unit);
    return { ...value, code: unit.convert(value, type), type };
  }
  const element = type.replace('[]', '');
  const shape = SHAPES.get(type);
  const part = shape ? typeOf(shape.scalar, shape.columns > 1 ? shape.rows : 1) : element;
  const fields = [...(unit.structs.get(type)?.values() ?? [])];
  const values: Value[] = [];
  do values.push(initialiser(unit, fields[values.length] ?? part));
  while (unit.accept(',') && unit.peek() !== '}');
  unit.expect('}');
  return construction(unit, type, unit.spell(element) + (element === type ? '' : '[]'), values);
}

export interface Variable {
  readonly written: string;
  readonly value: Value | undefined;
  /** Desktop drivers take any value for a `const`. GLSL ES does not, so there it is a variable. */
  readonly isConstant: boolean;
}

/** Reads a variable's value, if it has one, and declares it. */
export function variable(unit: Unit, isReadOnly: boolean, { name, type, written }: Declarator): Variable {
  const value = unit.accept('=') ? initialiser(unit, type) : undefined;
  const isConstant = isReadOnly && value?.isConstant === true;
  unit.declare(name, { type, isConstant, isWritable: !isReadOnly });
  const size = (): number | string =>
    value ? (value.length ?? `${value.code}.length()`) : largestIndex(unit, name) + 1;
  return { written: written().replace(/\[\]$/, () => `[${size()}]`), value, isConstant };
}

/** An array with neither a size nor a value is as long as its uses need. */
function largestIndex(unit: Unit, name: string): number {
  let largest = 0;
  for (let ahead = 0; unit.peek(ahead) !== ''; ahead++) {
    if (unit.peek(ahead) === name && unit.peek(ahead + 1) === '[') {
      largest = Math.max(largest, Number(unit.peek(ahead + 2)) || 0);
    }
  }
  return largest;
}

/** The rest of a declaration inside a function. */
export function variables(unit: Unit, { words }: Qualifiers, specifier: TypeSpecifier): string {
  const all = unit.list(';', () => variable(unit, words.has('const'), declarator(unit, specifier, unit.name())));
  const parts = all.map(({ written, value }) => (value ? `${written} = ${value.code}` : written));
  if (words.has('const')) {
    return specifier.definition + parts.map((part, at) => `${all[at].isConstant ? 'const ' : ''}${part};`).join(' ');
  }
  // One statement, as the head of a loop needs.
  const list = parts.map((part, at) => (at === 0 ? part : part.slice(part.indexOf(' ') + 1))).join(', ');
  return `${specifier.definition}${list};`;
}
