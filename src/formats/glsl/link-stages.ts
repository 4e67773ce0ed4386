import type { Port } from './globals.ts';
import { broken, type Place, placeOf } from './tokens.ts';
import type { CompiledStage } from './translate.ts';
import { glName, OTHER_BLOCK, SHAPES } from './types.ts';
import type { Item, Stage } from './unit.ts';

export interface TranslatedStage {
  readonly code: string;
  /** For each line of the code, where it came from. */
  readonly places: readonly (Place | undefined)[];
}

/** A pair of shaders for WebGL2. Plain data. */
export interface Translation extends Readonly<Record<Stage, TranslatedStage>> {
  /** It may read `GameTime`, so what it draws moves by itself. */
  readonly isTimed: boolean;
}

const HEADER = [
  '#version 300 es',
  ...['float', 'int', 'sampler2D', 'isampler2D', 'samplerCube'].map((type) => `precision highp ${type};`),
];
const NAME = /\b[pbh]0\w+/g;
/** A pack may give the members of Globals other names, so any that is not known to stand still may be the clock. */
const READS_CLOCK = /(?<!float )p0GameTime\b|b0p0Globals\.p0(?!ScreenSize|GlintAlpha|MenuBlurRadius|UseRgss|Camera)/;

/** What the linker adds round a stage's own `main`. */
interface Frame {
  readonly declarations: string[];
  readonly before: string[];
  readonly after: string[];
}

/** Joins two stages as a desktop driver would, which asks less of their likeness than WebGL. Throws a `Refusal`. */
export function linkStages(vertex: CompiledStage, fragment: CompiledStage, shaderc: boolean): Translation {
  const [inVertex, inFragment] = [vertex, fragment].map((stage) => reach(stage, []).names);
  // A second pass, such as the glint's, must meet the depth of the first exactly.
  const out: Frame = { declarations: ['invariant gl_Position;'], before: [], after: [] };
  const into: Frame = { declarations: ['layout(location = 0) out vec4 color;'], before: [], after: [] };
  for (const [index, input] of fragment.inputs.entries()) {
    const output = vertex.outputs.find(({ key }) => key === input.key);
    // An input that the vertex stage lacks stays zero.
    if (!output || !inFragment.has(input.code.split('.')[0])) continue;
    const isFlat = [input, output].some(({ words }) => words.has('flat')) || /^[iu](nt|int|vec)/.test(input.type);
    const isLinear = !isFlat && input.words.has('noperspective') && SHAPES.has(input.type);
    const name = `passed${index}`;
    out.declarations.push(
      `${isFlat ? 'flat ' : ''}out ${(input.type === output.type ? output : input).written(name)};`,
    );
    into.declarations.push(`${isFlat ? 'flat ' : ''}in ${input.written(name)};`);
    out.after.push(`${name} = ${passedValue(output, input, shaderc)}${isLinear ? ' * gl_Position.w' : ''};`);
    into.before.push(`${input.code} = ${name}${isLinear ? ' * gl_FragCoord.w' : ''};`);
  }
  into.after.push(...colorOf(fragment.outputs));
  for (const { name, type, at } of fragment.uniforms) {
    const other = vertex.uniforms.find((uniform) => uniform.name === name && uniform.type !== type);
    if (other && inVertex.has(glName(name)) && inFragment.has(glName(name))) {
      throw broken(at, `The uniform '${name}' has the type ${type} here, and ${other.type} in the vertex shader.`);
    }
  }
  // The game binds a block as bytes, so each stage may see it in its own way.
  const unlike = fragment.blocks.filter((a) => vertex.blocks.some((b) => a.name === b.name && a.type !== b.type));
  const apart = (code: string): string =>
    unlike.reduce(
      (text, { name }) => text.replace(`uniform ${glName(name)} {`, `uniform ${glName(name)}${OTHER_BLOCK} {`),
      code,
    );
  const [first, second] = [write(vertex, out), write(fragment, into)];
  const isTimed = READS_CLOCK.test(first.code + second.code);
  return { vertex: first, fragment: { ...second, code: apart(second.code) }, isTimed };
}

function passedValue(output: Port, input: Port, shaderc: boolean): string {
  if (output.type === input.type) return output.code;
  const [given, wanted] = [SHAPES.get(output.type), SHAPES.get(input.type)];
  // By location, an input may take the first components of an output.
  if (shaderc && given?.columns === 1 && wanted?.columns === 1) {
    if (given.scalar === wanted.scalar && given.rows > wanted.rows) return `${input.type}(${output.code})`;
  }
  const { path, line } = placeOf(output.at);
  const theirs = `the vertex shader's '${output.name}' (${path}:${line}) has ${output.type}`;
  throw broken(input.at, `The input '${input.name}' has the type ${input.type}, but ${theirs}. Make them alike.`);
}

/** There is one target, so the other outputs go nowhere. */
function colorOf(outputs: readonly Port[]): string[] {
  const free = outputs.filter(({ location }) => location === undefined);
  const output =
    outputs.find(({ location }) => location === '0') ?? free.find(({ name }) => name === 'fragColor') ?? free[0];
  if (!output) return [];
  const rows = SHAPES.get(output.type.replace('[]', ''))?.rows ?? 4;
  const code = output.type.endsWith('[]') ? `${output.code}[0]` : output.code;
  return [`color = vec4(${[code, ...['0', '0', '1'].slice(rows - 1)].join(', ')});`];
}

function reach({ items, start }: CompiledStage, roots: readonly string[]): { names: Set<string>; kept: Item[] } {
  const names = new Set([glName('main'), ...([...start, ...roots].join().match(NAME) ?? [])]);
  const byName = new Map<string, Item[]>();
  for (const item of items) for (const name of item.names) byName.set(name, [...(byName.get(name) ?? []), item]);
  for (const name of names) {
    // A member's name is no use of a global that is called the same.
    for (const { code } of byName.get(name) ?? []) {
      for (const other of code.replace(/\.p0\w+/g, '').match(NAME) ?? []) names.add(other);
    }
  }
  return { names, kept: items.filter((item) => item.names.some((name) => names.has(name))) };
}

function write(stage: CompiledStage, { declarations, before, after }: Frame): TranslatedStage {
  const { kept } = reach(stage, [...declarations, ...before, ...after]);
  const fault = kept.find((item) => item.fault)?.fault;
  if (fault) throw fault;
  const [color, others] = [true, false].map((is) =>
    declarations.filter((each) => /^(layout|invariant)/.test(each) === is),
  );
  const main = ['void main() {', ...before, ...stage.start, `${glName('main')}();`, ...after, '}', ''];
  const lines = [...HEADER, ...color, ...kept.map(({ code }) => code), ...others, ...main].join('\n').split('\n');
  const places = lines.map((line) => {
    const at = stage.marks[Number(/@(\d+)@/.exec(line)?.[1])];
    return at && placeOf(at);
  });
  return { code: lines.join('\n').replace(/@\d+@/g, ''), places };
}
