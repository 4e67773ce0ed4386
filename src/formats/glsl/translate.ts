import {
  declarator,
  members,
  type Qualifiers,
  qualifiers,
  type TypeSpecifier,
  typeSpecifier,
  variables,
} from './declarations.ts';
import { type Dialect, preprocess } from './preprocess.ts';
import type { ShaderFile } from './source.ts';
import { block, skipPrecision } from './statements.ts';
import { isName, Refusal } from './tokens.ts';
import { glName, SAMPLERS } from './types.ts';
import { Unit } from './unit.ts';

export type Stage = 'vertex' | 'fragment';

const HEADER = [
  '#version 300 es',
  ...['float', 'int', 'sampler2D', 'isampler2D', 'samplerCube'].map((type) => `precision highp ${type};`),
];

/** WebGL2 has no buffer textures, so one is a 2D texture whose rows follow each other. */
const FETCH_FROM_BUFFER = `ivec4 fetchFromBuffer(isampler2D rows, int index) {
  int width = textureSize(rows, 0).x;
  return texelFetch(rows, ivec2(index % width, index / width), 0);
}`;

/** One of the game's shaders as GLSL ES 3.00, with its names changed by `glName`. Throws a `Refusal`. */
export function translate(file: ShaderFile, stage: Stage, dialect: Dialect): string {
  let isPlain = true;
  try {
    const source = preprocess(file, dialect);
    isPlain = source.isPlain;
    return readUnit(new Unit(source.tokens, { file, text: '', line: 1 }), stage, dialect.shaderc);
  } catch (error) {
    if (error instanceof RangeError) throw new Refusal('unsupported', file, 'The code is nested too deeply.');
    if (isPlain || !(error instanceof Refusal) || error.kind !== 'broken') throw error;
    throw new Refusal(
      'unsupported',
      error.place,
      `Restitch knows only GLSL 3.30, without extensions. ${error.message}`,
    );
  }
}

function readUnit(unit: Unit, stage: Stage, shaderc: boolean): string {
  const output = [...HEADER, FETCH_FROM_BUFFER];
  // GLSL ES allows only constants as the values of globals, so they are assigned as the shader starts.
  const start: string[] = [];
  while (unit.peek() !== '') {
    if (unit.accept(';') || skipPrecision(unit)) continue;
    const qualified = qualifiers(unit);
    const { words } = qualified;
    if (words.size > 0 && unit.accept(';')) continue;
    if (words.size > 0 && unit.peek(1) === '{' && unit.peek() !== 'struct') {
      output.push(uniformBlock(unit, qualified));
      continue;
    }
    const specifier = typeSpecifier(unit);
    if (unit.peek(1) === '(') output.push(functionOf(unit, specifier));
    else if (words.has('uniform')) output.push(uniforms(unit, specifier, shaderc));
    else if (words.has('in') || words.has('out')) output.push(varyings(unit, qualified, specifier, stage, shaderc));
    else output.push(variables(unit, qualified, specifier, (assignment) => start.push(assignment)));
  }
  if (!unit.functions.has('main')) throw unit.broken("The shader has no function 'main'. Add one.");
  return [...output, 'void main() {', ...start, `${glName('main')}();`, '}', ''].join('\n');
}

function uniformBlock(unit: Unit, { words }: Qualifiers): string {
  const name = unit.name();
  if (!words.has('uniform')) throw unit.unsupported(`the interface block '${name}'`);
  const type = `block ${name}`;
  const code = `layout(std140) uniform ${glName(name)} ${members(unit, type)}`;
  const instance = isName(unit.peek()) ? unit.take() : undefined;
  if (unit.accept('[')) throw unit.unsupported('an array of blocks');
  unit.expect(';');
  if (instance) unit.declare(instance, type, false);
  else for (const [field, fieldType] of unit.structs.get(type) ?? []) unit.declare(field, fieldType, false);
  return `${code} ${instance ? glName(instance) : ''};`;
}

function uniforms(unit: Unit, specifier: TypeSpecifier, shaderc: boolean): string {
  const parts = unit.list(';', () => {
    const { name, type, written } = declarator(unit, specifier, unit.name());
    if (shaderc && !SAMPLERS.includes(specifier.type)) {
      throw unit.broken(`The uniform '${name}' must be in a block: layout(std140) uniform Config { … };`);
    }
    unit.declare(name, type, false);
    return `uniform ${written()};`;
  });
  return parts.join('\n');
}

/** WebGL2 links stages by name, so what the game links by location is named after it. */
function varyings(unit: Unit, qualified: Qualifiers, specifier: TypeSpecifier, stage: Stage, shaderc: boolean): string {
  const { words, location } = qualified;
  const isOutput = words.has('out');
  const kept = ['flat', 'centroid', 'in', 'out'].filter((word) => words.has(word)).join(' ');
  const parts = unit.list(';', () => {
    const { name, type, written } = declarator(unit, specifier, unit.name());
    if (name.startsWith('gl_')) throw unit.unsupported(`a declaration of '${name}'`);
    if (shaderc && location === undefined) {
      throw unit.broken(`From 26.3 on, every 'in' and 'out' needs a layout(location = N). Give '${name}' one.`);
    }
    const isInput = stage === 'vertex' && !isOutput;
    const isColor = stage === 'fragment' && isOutput;
    const code = shaderc && !isColor && !isInput ? `location${location}` : glName(name);
    unit.declare(name, type, isOutput, code);
    return `${isColor ? `layout(location = ${location ?? 0}) ` : ''}${kept} ${written(code)};`;
  });
  return parts.join('\n');
}

function functionOf(unit: Unit, { type, suffix }: TypeSpecifier): string {
  const name = unit.name();
  unit.expect('(');
  if (unit.peek(1) === ')') unit.accept('void');
  return unit.scoped(() => {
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
    const head = `${unit.spell(type)}${suffix} ${overload.name}(${list})`;
    if (unit.accept(';')) return `${head};`;
    unit.expect('{');
    return `${head} ${unit.scoped(() => block(unit))}`;
  });
}

function parameter(unit: Unit): { type: string; direction: string; code: string } {
  const { words } = qualifiers(unit);
  const specifier = typeSpecifier(unit);
  const direction = ['out', 'inout'].find((word) => words.has(word)) ?? 'in';
  if (!isName(unit.peek())) {
    const { type, suffix } = specifier;
    return { type: suffix ? `${type}[]` : type, direction, code: unit.spell(type) + suffix };
  }
  const { name, type, written } = declarator(unit, specifier, unit.take());
  unit.declare(name, type, !words.has('const'));
  return { type, direction, code: written() };
}
