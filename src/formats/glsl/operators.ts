import { builtInOverloads } from './built-ins.ts';
import { cast, conversionCost, SHAPES, type Shape, type Type, typeOf, type Value, widerScalar } from './types.ts';
import type { Unit } from './unit.ts';

export function binary(unit: Unit, left: Value, operator: string, right: Value): Value {
  const join = (a: string, b: string, type: Type): Value => ({
    code: `${a} ${operator} ${b}`,
    type,
    isConstant: areConstant([left, right]),
  });
  if (['&&', '||', '^^'].includes(operator))
    return join(unit.convert(left, 'bool'), unit.convert(right, 'bool'), 'bool');
  if (operator === '==' || operator === '!=') {
    const type = commonType(left, right);
    return join(unit.convert(left, type), unit.convert(right, type), 'bool');
  }
  const [a, b] = [SHAPES.get(left.type), SHAPES.get(right.type)];
  const type = a && b && resultType(a, operator, b);
  if (!type) throw unit.broken(`'${operator}' cannot join the types ${left.type} and ${right.type}.`);
  if (operator === '<<' || operator === '>>') return join(left.code, right.code, left.type);
  const widened = (value: Value, { rows, columns }: Shape): string =>
    cast(value, typeOf(widerScalar(a.scalar, b.scalar), rows, columns));
  return join(widened(left, a), widened(right, b), type);
}

export const areConstant = (values: readonly Value[]): boolean => values.every(({ isConstant }) => isConstant);

export function commonType(a: Value, b: Value): Type {
  return conversionCost(a.type, b.type) >= 0 ? b.type : a.type;
}

function resultType(a: Shape, operator: string, b: Shape): Type | undefined {
  const scalar = widerScalar(a.scalar, b.scalar);
  if (a.scalar === 'bool' || b.scalar === 'bool') return undefined;
  if (/^[<>]=?$/.test(operator)) return a.rows === 1 && b.rows === 1 ? 'bool' : undefined;
  if (scalar === 'float' && !'+-*/'.includes(operator)) return undefined;
  if (a.rows === 1 || b.rows === 1) return typeOf(scalar, Math.max(a.rows, b.rows), Math.max(a.columns, b.columns));
  if (operator === '*' && a.columns > 1) return a.columns === b.rows ? typeOf(scalar, a.rows, b.columns) : undefined;
  if (operator === '*' && b.columns > 1) return a.rows === b.rows ? typeOf(scalar, b.columns) : undefined;
  return a.rows === b.rows && a.columns === b.columns ? typeOf(scalar, a.rows, a.columns) : undefined;
}

export function assignment(unit: Unit, target: Value, operator: string, value: Value): Value {
  const { type, code } = target;
  if (!target.isWritable) throw unit.broken('This assigns to a constant, an input or a uniform. Copy it first.');
  if (operator === '=') return { code: `${code} = ${unit.convert(value, type)}`, type };
  unit.convert(binary(unit, target, operator.slice(0, -1), value), type);
  const [{ scalar }, { rows, columns }] = [type, value.type].map((each) => SHAPES.get(each) as Shape);
  return { code: `${code} ${operator} ${cast(value, typeOf(scalar, rows, columns))}`, type };
}

/** Takes the overload that needs the fewest conversions; of equals, the shader's own. */
export function call(unit: Unit, name: string, values: readonly Value[]): Value {
  const own = unit.functions.get(name) ?? [];
  const overloads = [...own, ...builtInOverloads(name)];
  if (overloads.length === 0) throw unit.undeclared(name);
  const [best] = overloads
    .filter(({ parameters }) => parameters.length === values.length)
    .map((overload) => ({
      overload,
      costs: overload.parameters.map((type, at) => conversionCost(values[at].type, type)),
    }))
    .filter(({ costs }) => !costs.includes(-1))
    .map(({ overload, costs }) => ({ ...overload, cost: costs.reduce((sum, cost) => sum + cost, 0) }))
    .sort((a, b) => a.cost - b.cost);
  if (!best) {
    const given = `${name}(${values.map(({ type }) => type).join(', ')})`;
    // An int variable may take a float's place as an 'out' argument, which no cast expresses.
    throw own.some(({ hasOutputs, parameters }) => hasOutputs && parameters.length === values.length)
      ? unit.unsupported(`the call ${given}`)
      : unit.broken(`There is no function ${given}. Check the arguments.`);
  }
  const codes = values.map((value, at) => cast(value, best.parameters[at]));
  if (best.definition) unit.helper(best.name, best.definition);
  const isDerivative = /^(dFd|fwidth|h0textureQuery)/.test(best.name);
  if (isDerivative) unit.onlyIn('fragment', name);
  const isConstant = !isDerivative && !/^[ph]0/.test(best.name) && areConstant(values);
  return { code: `${best.name}(${codes.join(', ')})`, type: best.result, isConstant };
}

/** `spelling` is the type as it is written before the bracket. */
export function construction(unit: Unit, type: Type, spelling: string, values: readonly Value[]): Value {
  const wanted = type.endsWith('[]')
    ? values.map(() => type.slice(0, -2))
    : [...(unit.structs.get(type)?.values() ?? [])];
  const shape = SHAPES.get(type);
  const fits = shape ? fills(shape, values) : wanted.length === values.length;
  if (!fits)
    throw unit.broken(`${type}(${values.map((value) => value.type).join(', ')}) has too few or too many values.`);
  const codes = values.map((value, at) => (shape ? value.code : unit.convert(value, wanted[at])));
  const length = type.endsWith('[]') ? values.length : undefined;
  return { code: `${spelling}(${codes.join(', ')})`, type, length, isConstant: areConstant(values) };
}

/** One scalar or matrix fills anything. Otherwise the last value may be cut short, but must be needed. */
function fills({ rows, columns }: Shape, values: readonly Value[]): boolean {
  const shapes = values.flatMap(({ type }) => SHAPES.get(type) ?? []);
  if (shapes.length === 1 && (shapes[0].rows === 1 || shapes[0].columns > 1)) return true;
  const sizes = shapes.map((shape) => shape.rows * shape.columns);
  const spare = sizes.reduce((sum, size) => sum + size, 0) - rows * columns;
  return spare >= 0 && spare < sizes[sizes.length - 1];
}
