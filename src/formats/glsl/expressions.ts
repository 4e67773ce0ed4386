import { assignment, binary, call, commonType, construction } from './operators.ts';
import { isName, PRECEDENCE } from './tokens.ts';
import { glName, SHAPES, typeOf, type Value } from './types.ts';
import type { Unit } from './unit.ts';

const ASSIGNMENT = /^([-+*/%&|^]|<<|>>)?=$/;

export function expression(unit: Unit): Value {
  const first = operand(unit);
  if (!unit.accept(',')) return first;
  const rest = expression(unit);
  return { code: `${first.code}, ${rest.code}`, type: rest.type };
}

/** An expression without a comma. */
export function operand(unit: Unit): Value {
  const left = operation(unit, 0);
  if (ASSIGNMENT.test(unit.peek())) return assignment(unit, left, unit.take(), operand(unit));
  if (!unit.accept('?')) return left;
  const yes = expression(unit);
  unit.expect(':');
  const no = operand(unit);
  const type = commonType(yes, no);
  return { code: `${unit.convert(left, 'bool')} ? ${unit.convert(yes, type)} : ${unit.convert(no, type)}`, type };
}

/** '[3]' or '[]' if that comes next, and otherwise ''. */
export function arraySuffix(unit: Unit): string {
  if (!unit.accept('[')) return '';
  const size = unit.peek() === ']' ? '' : operand(unit).code;
  unit.expect(']');
  if (unit.peek() === '[') throw unit.unsupported('an array of arrays');
  return `[${size}]`;
}

function operation(unit: Unit, floor: number): Value {
  let left = prefixed(unit);
  while ((PRECEDENCE.get(unit.peek()) ?? 0) > floor) {
    const operator = unit.take();
    left = binary(unit, left, operator, operation(unit, PRECEDENCE.get(operator) ?? 0));
  }
  return left;
}

function prefixed(unit: Unit): Value {
  if (!['+', '-', '!', '~', '++', '--'].includes(unit.peek())) return suffixed(unit, primary(unit));
  const operator = unit.take();
  const { code, type } = prefixed(unit);
  return { code: `${operator} ${code}`, type };
}

function suffixed(unit: Unit, value: Value): Value {
  if (unit.accept('[')) return suffixed(unit, element(unit, value));
  if (unit.accept('.')) return suffixed(unit, member(unit, value, unit.name()));
  if (unit.peek() === '++' || unit.peek() === '--') return { code: value.code + unit.take(), type: value.type };
  return value;
}

function element(unit: Unit, value: Value): Value {
  const code = `${value.code}[${expression(unit).code}]`;
  unit.expect(']');
  if (value.type.endsWith('[]')) return { ...value, code, type: value.type.slice(0, -2) };
  const shape = SHAPES.get(value.type);
  if (!shape || shape.rows === 1) throw unit.broken(`A value of type ${value.type} has no elements.`);
  return { ...value, code, type: typeOf(shape.scalar, shape.columns > 1 ? shape.rows : 1) };
}

function member(unit: Unit, value: Value, name: string): Value {
  if (name === 'length' && unit.accept('(')) {
    unit.expect(')');
    return { code: `${value.code}.length()`, type: 'int' };
  }
  const field = unit.structs.get(value.type)?.get(name);
  if (field) return { ...value, code: `${value.code}.${glName(name)}`, type: field };
  const shape = SHAPES.get(value.type);
  const spells = (letters: string): boolean => [...name].every((each) => letters.slice(0, shape?.rows).includes(each));
  if (shape?.columns !== 1 || name.length > 4 || !['xyzw', 'rgba', 'stpq'].some(spells)) {
    throw unit.broken(`A value of type ${value.type} has no member '${name}'.`);
  }
  const type = typeOf(shape.scalar, name.length);
  return shape.rows === 1
    ? { code: `${type}(${value.code})`, type }
    : { ...value, code: `${value.code}.${name}`, type };
}

function primary(unit: Unit): Value {
  if (unit.accept('(')) {
    const inner = expression(unit);
    unit.expect(')');
    return { ...inner, code: `(${inner.code})` };
  }
  if (unit.accept('{')) throw unit.unsupported('a list of values in braces');
  if (/^\.?\d/.test(unit.peek())) return literal(unit, unit.take());
  if (!isName(unit.peek())) throw unit.expected('a value');
  const name = unit.take();
  const values = (): Value[] => unit.list(')', () => operand(unit));
  const type = unit.typeNamed(name);
  if (type) {
    const suffix = arraySuffix(unit);
    unit.expect('(');
    return construction(unit, suffix ? `${type}[]` : type, unit.spell(type) + suffix, values());
  }
  if (unit.accept('(')) return call(unit, name, unit.accept('void') && unit.accept(')') ? [] : values());
  const variable = unit.variable(name);
  if (variable) return variable;
  throw unit.undeclared(name);
}

function literal(unit: Unit, text: string): Value {
  if (/^(0x[\da-f]+|\d+)u?$/i.test(text)) return { code: text, type: /u$/i.test(text) ? 'uint' : 'int' };
  const [, digits] = /^([\d.]+(?:e[+-]?\d+)?)f?$/i.exec(text) ?? [];
  if (digits) return { code: /^\d+$/.test(digits) ? `${digits}.0` : digits, type: 'float' };
  throw unit.unsupported(`the number ${text}`);
}
