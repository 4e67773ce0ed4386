import { qualifiers, startsDeclaration, typeSpecifier, variables } from './declarations.ts';
import { expression } from './expressions.ts';
import type { Unit } from './unit.ts';

/** The statements up to and including a closing brace. */
export function block(unit: Unit): string {
  const lines = ['{'];
  while (!unit.accept('}')) lines.push(unit.mark() + statement(unit));
  return [...lines, '}'].join('\n');
}

/** Skips a precision statement, if one is next: everything is translated to high precision. */
export function skipPrecision(unit: Unit): boolean {
  if (!unit.accept('precision')) return false;
  while (unit.take() !== ';');
  return true;
}

const nested = (unit: Unit): string => unit.scoped(() => statement(unit));

function closedBy(unit: Unit, end: string, code: string): string {
  unit.expect(end);
  return code + end;
}

function condition(unit: Unit): string {
  if (startsDeclaration(unit)) throw unit.unsupported('a declaration in a condition');
  return unit.convert(expression(unit), 'bool');
}

function bracketed(unit: Unit, read: (unit: Unit) => string): string {
  unit.expect('(');
  return closedBy(unit, ')', `(${read(unit)}`);
}

function loopHead(unit: Unit): string {
  const start = statement(unit);
  const test = closedBy(unit, ';', unit.peek() === ';' ? '' : condition(unit));
  return `${start} ${test} ${unit.peek() === ')' ? '' : expression(unit).code}`;
}

/** Desktop drivers let a switch and its cases mix ints with uints. */
function asInt(unit: Unit): string {
  const value = expression(unit);
  return value.type === 'uint' ? `int(${value.code})` : unit.convert(value, 'int');
}

/** WebGL wants a label before the first statement, and a statement after the last label. */
function switchOf(unit: Unit): string {
  const head = `switch ${bracketed(unit, asInt)}`;
  const label = ['case', 'default', '}'].includes(unit.peek(1)) ? '' : 'case -2147483647:';
  return `${head} {${label}${nested(unit)
    .slice(1)
    .replace(/:\n\}$/, ': break;\n}')}`;
}

function statement(unit: Unit): string {
  if (unit.accept('{')) return unit.scoped(() => block(unit));
  if (unit.accept(';') || skipPrecision(unit)) return ';';
  if (unit.accept('if')) {
    const head = `if ${bracketed(unit, condition)} ${nested(unit)}`;
    return unit.accept('else') ? `${head} else ${nested(unit)}` : head;
  }
  if (unit.accept('for')) return unit.scoped(() => `for ${bracketed(unit, loopHead)} {${nested(unit)}}`);
  if (unit.accept('while')) return `while ${bracketed(unit, condition)} ${nested(unit)}`;
  if (unit.accept('do')) {
    const head = closedBy(unit, 'while', `do ${nested(unit)} `);
    return closedBy(unit, ';', head + bracketed(unit, condition));
  }
  if (unit.accept('switch')) return switchOf(unit);
  if (unit.accept('case')) return closedBy(unit, ':', `case ${asInt(unit)}`);
  if (unit.peek() === 'discard') unit.onlyIn('fragment', 'discard');
  if (unit.accept('default')) return closedBy(unit, ':', 'default');
  if (['break', 'continue', 'discard'].includes(unit.peek())) return closedBy(unit, ';', unit.take());
  if (unit.accept('return')) {
    const value = unit.peek() === ';' ? { code: '', type: 'void' } : expression(unit);
    return closedBy(unit, ';', `return ${unit.convert(value, unit.result)}`);
  }
  if (startsDeclaration(unit)) return variables(unit, qualifiers(unit), typeSpecifier(unit));
  return closedBy(unit, ';', expression(unit).code);
}
