import { arraySuffix, operand } from './expressions.ts';
import { isName } from './tokens.ts';
import { glName, type Type } from './types.ts';
import type { Unit } from './unit.ts';

const QUALIFIERS = /^(const|in|out|inout|uniform|flat|smooth|centroid|invariant|lowp|mediump|highp|layout)$/;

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
      else if (!['std140', 'binding', 'set', 'column_major'].includes(name)) throw unit.unsupported(`layout(${name})`);
    });
  }
  return { words, location };
}

export function typeSpecifier(unit: Unit): TypeSpecifier {
  if (unit.accept('struct')) {
    const type = isName(unit.peek()) ? unit.take() : `${unit.structs.size}anonymous`;
    const body = members(unit, type);
    return { type, definition: `struct ${glName(type)} ${body};`, suffix: arraySuffix(unit) };
  }
  const word = unit.name();
  const type = unit.typeNamed(word);
  if (!type) throw unit.undeclared(word);
  return { type, definition: '', suffix: arraySuffix(unit) };
}

/** Reads the braces of a struct or a block, and records them as the type `name`. */
export function members(unit: Unit, name: Type): string {
  const fields: Declarator[] = [];
  unit.expect('{');
  while (!unit.accept('}')) {
    qualifiers(unit);
    const specifier = typeSpecifier(unit);
    fields.push(...unit.list(';', () => declarator(unit, specifier, unit.name())));
  }
  unit.structs.set(name, new Map(fields.map((field) => [field.name, field.type])));
  return `{ ${fields.map((field) => `${field.written()};`).join(' ')} }`;
}

export function declarator(unit: Unit, specifier: TypeSpecifier, name: string): Declarator {
  const suffix = arraySuffix(unit) || specifier.suffix;
  return {
    name,
    type: suffix ? `${specifier.type}[]` : specifier.type,
    written: (as = glName(name)) => `${unit.spell(specifier.type)} ${as}${suffix}`,
  };
}

/** The rest of a declaration of plain variables. `defer` may take the assignment of a value over. */
export function variables(
  unit: Unit,
  { words }: Qualifiers,
  specifier: TypeSpecifier,
  defer?: (assignment: string) => void,
): string {
  const isConstant = words.has('const');
  const parts = unit.list(';', () => {
    const { name, type, written } = declarator(unit, specifier, unit.name());
    const value = unit.accept('=') ? ` = ${unit.convert(operand(unit), type)}` : '';
    unit.declare(name, type, !isConstant);
    // An array without a size takes it from its value, so that must stay.
    if (!value || !defer || isConstant || written().endsWith('[]')) return written() + value;
    defer(`${glName(name)}${value};`);
    return written();
  });
  if (parts.length === 0) return specifier.definition;
  // One statement, as the head of a loop needs.
  const list = parts.map((part, at) => (at === 0 ? part : part.slice(part.indexOf(' ') + 1))).join(', ');
  return `${specifier.definition}${isConstant ? 'const ' : ''}${list};`;
}
