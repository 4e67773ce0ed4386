import { declarator, qualifiers, type TypeSpecifier, typeSpecifier } from './declarations.ts';
import { block } from './statements.ts';
import { isName, Refusal } from './tokens.ts';
import { glName } from './types.ts';
import type { Unit } from './unit.ts';

/** Reads a function or its prototype, from its name on. `bodies` has the signatures that are defined so far. */
export function readFunction(unit: Unit, { type, suffix }: TypeSpecifier, bodies: Set<string>): void {
  const mark = unit.mark();
  const name = unit.name();
  unit.expect('(');
  if (unit.peek(1) === ')') unit.accept('void');
  unit.scoped(() => {
    const parameters = unit.list(')', () => parameter(unit));
    unit.result = suffix ? `${type}[]` : type;
    const overload = {
      name: glName(name),
      result: unit.result,
      parameters: parameters.map((each) => each.type),
      hasOutputs: parameters.some(({ direction }) => direction !== 'in'),
    };
    unit.functions.set(name, [...(unit.functions.get(name) ?? []), overload]);
    const list = parameters.map(({ direction, code }) => `${direction} ${code}`).join(', ');
    const head = `${mark}${unit.spell(type)}${suffix} ${overload.name}(${list})`;
    if (unit.accept(';')) return void unit.items.push({ names: [overload.name], code: `${head};` });
    const signature = `${name}(${parameters.map(({ type, size }) => type + size).join(', ')})`;
    if (bodies.has(signature)) throw unit.broken(`The function ${signature} is defined twice. Remove one.`);
    bodies.add(signature);
    const code = body(unit);
    // Desktop drivers let a function end without its result, and a variable hide a parameter.
    const end = type === 'void' || /\breturn\b/.test(code) ? '' : `${unit.spell(type)}${suffix} unset; return unset;`;
    unit.items.push({ names: [overload.name], code: `${head} {${code}${end}}`, fault: unit.fault });
  });
}

/** What we cannot translate matters only in a function that is called. */
function body(unit: Unit): string {
  unit.fault = undefined;
  unit.expect('{');
  const start = unit.position;
  try {
    return unit.scoped(() => block(unit));
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind === 'broken') throw error;
    unit.fault = error;
    unit.position = start;
    for (let depth = 1; depth > 0; ) {
      const word = unit.take();
      depth += Number(word === '{') - Number(word === '}');
    }
    return '';
  }
}

function parameter(unit: Unit): { type: string; size: string; direction: string; code: string } {
  const { words } = qualifiers(unit);
  const specifier = typeSpecifier(unit);
  const direction =
    words.has('inout') || (words.has('in') && words.has('out')) ? 'inout' : words.has('out') ? 'out' : 'in';
  if (!isName(unit.peek())) {
    const { type, suffix } = specifier;
    return { type: suffix ? `${type}[]` : type, size: suffix, direction, code: unit.spell(type) + suffix };
  }
  const { name, type, suffix, written } = declarator(unit, specifier, unit.take());
  unit.declare(name, { type, isWritable: !words.has('const') });
  return { type, size: suffix, direction, code: written() };
}
