import { areConstant, assignment, binary, call, commonType, construction } from './operators.ts';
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
  const [test, a, b] = [unit.convert(left, 'bool'), unit.convert(yes, type), unit.convert(no, type)];
  if (!unit.structs.has(type)) return { code: `${test} ? ${a} : ${b}`, type, isConstant: areConstant([left, yes, no]) };
  // WebGL has no choice between structs.
  const [spelt, name] = [unit.spell(type), `h0choose${unit.spell(type)}`];
  unit.helper(name, `${spelt} ${name}(bool test, ${spelt} a, ${spelt} b) { if (test) return a; return b; }`);
  return { code: `${name}(${test}, ${a}, ${b})`, type };
}

/** '[3]' or '[]' if that comes next, and otherwise ''. */
export function arraySuffix(unit: Unit): string {
  if (!unit.accept('[')) return '';
  const size = unit.peek() === ']' ? undefined : operand(unit);
  if (size && !size.isConstant) throw unit.unsupported('an array whose size is no constant');
  unit.expect(']');
  if (unit.peek() === '[') throw unit.unsupported('an array of arrays');
  return `[${size?.code ?? ''}]`;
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
  const { code, type, isConstant } = prefixed(unit);
  if (!SHAPES.has(type) || (operator === '!') !== (SHAPES.get(type)?.scalar === 'bool')) {
    throw unit.broken(`'${operator}' cannot stand before a value of type ${type}.`);
  }
  return { code: operator === '!' && type !== 'bool' ? `not(${code})` : `${operator} ${code}`, type, isConstant };
}

function suffixed(unit: Unit, value: Value): Value {
  if (unit.accept('[')) return suffixed(unit, element(unit, value));
  if (unit.accept('.')) return suffixed(unit, member(unit, value, unit.name()));
  if (unit.peek() === '++' || unit.peek() === '--') return { code: value.code + unit.take(), type: value.type };
  return value;
}

function element(unit: Unit, value: Value): Value {
  const index = expression(unit);
  if (!/^u?int$/.test(index.type)) throw unit.broken(`An index must be an int, not ${index.type}.`);
  unit.expect(']');
  const item = {
    code: `${value.code}[${index.code}]`,
    isWritable: value.isWritable,
    isConstant: areConstant([value, index]),
  };
  if (value.type.endsWith('[]')) return { ...item, type: value.type.slice(0, -2) };
  const shape = SHAPES.get(value.type);
  if (!shape || shape.rows === 1) throw unit.broken(`A value of type ${value.type} has no elements.`);
  return { ...item, type: typeOf(shape.scalar, shape.columns > 1 ? shape.rows : 1) };
}

function member(unit: Unit, value: Value, name: string): Value {
  if (name === 'length' && unit.accept('(')) {
    unit.expect(')');
    const { rows, columns = 1 } = SHAPES.get(value.type) ?? {};
    return { code: `${columns > 1 ? columns : (rows ?? `${value.code}.length()`)}`, type: 'int', isConstant: true };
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
    ? { ...value, code: name.length === 1 ? value.code : `${type}(${value.code})`, type }
    : { ...value, code: `${value.code}.${name}`, type };
}

function primary(unit: Unit): Value {
  if (unit.accept('(')) {
    const inner = expression(unit);
    unit.expect(')');
    return { ...inner, code: `(${inner.code})` };
  }
  if (/^\.?\d/.test(unit.peek())) return { ...literal(unit, unit.take()), isConstant: true };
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
  if (/^gl_(Frag|Front|PointCoord)/.test(name)) unit.onlyIn('fragment', name);
  if (/^gl_(Position|VertexI|Instance|PointSize)/.test(name)) unit.onlyIn('vertex', name);
  if (name === 'gl_FragData' && ['[', '0', ']'].every((word) => unit.accept(word))) {
    return unit.variable('gl_FragColor') as Value;
  }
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
