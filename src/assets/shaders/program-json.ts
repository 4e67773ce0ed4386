import { fileIdOf, type Id, parseId } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import type { Stage } from '../../formats/glsl/unit.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';

/** An id, and the line of the JSON file that names it. */
export interface Mention {
  readonly id: Id;
  readonly line?: number;
}

const EQUATIONS = {
  add: 'FUNC_ADD',
  subtract: 'FUNC_SUBTRACT',
  reversesubtract: 'FUNC_REVERSE_SUBTRACT',
  min: 'MIN',
  max: 'MAX',
} as const;
const FACTORS = {
  '0': 'ZERO',
  '1': 'ONE',
  srccolor: 'SRC_COLOR',
  '1-srccolor': 'ONE_MINUS_SRC_COLOR',
  dstcolor: 'DST_COLOR',
  '1-dstcolor': 'ONE_MINUS_DST_COLOR',
  srcalpha: 'SRC_ALPHA',
  '1-srcalpha': 'ONE_MINUS_SRC_ALPHA',
  dstalpha: 'DST_ALPHA',
  '1-dstalpha': 'ONE_MINUS_DST_ALPHA',
} as const;
type Factor = (typeof FACTORS)[keyof typeof FACTORS];

export interface BlendMode {
  readonly equation: (typeof EQUATIONS)[keyof typeof EQUATIONS];
  /** Source and destination, of the colours and then of alpha. */
  readonly factors: readonly [Factor, Factor, Factor, Factor];
}

/** A program before 1.21.5. */
export interface ProgramJson {
  readonly stages: Readonly<Record<Stage, Mention>>;
  readonly defines: Readonly<Record<string, string>>;
  readonly uniforms: Readonly<Record<string, readonly number[]>>;
  /** Only where it differs from the one in all the game's own files, which leaves blending to the pipeline. */
  readonly blend?: BlendMode;
}

/** Throws a `FaultError`. */
export function parseProgram(document: JsonDocument, rules: VersionRules): ProgramJson {
  const root = JsonCursor.of(document, 'shader/invalid');
  function stage(name: Stage, extension: string): Mention {
    const cursor = root.at(name);
    if (rules.sharedShaderPairs) return { id: fileIdOf(cursor.id(), 'shaders', extension), line: cursor.line };
    const id = parseId(`minecraft:shaders/core/${cursor.string()}${extension}`);
    if (id) return { id, line: cursor.line };
    throw cursor.fault('finds no file. Before 1.21.2 it is a bare name in shaders/core, such as "rendertype_text".');
  }
  const defines = rules.sharedShaderPairs ? root.optional('defines') : undefined;
  const values = defines?.optional('values')?.entries() ?? [];
  const flags = defines?.optional('flags')?.items() ?? [];
  root.optional('samplers')?.list((sampler) => sampler.at('name').string());
  return {
    stages: { vertex: stage('vertex', '.vsh'), fragment: stage('fragment', '.fsh') },
    defines: Object.fromEntries([
      ...values.map(([name, value]) => [name, value.string()]),
      ...flags.map((flag) => [flag.string(), '']),
    ]),
    uniforms: Object.fromEntries(root.optional('uniforms')?.list((cursor) => uniform(cursor, rules)) ?? []),
    blend: rules.pipelineBlend ? undefined : root.optional('blend')?.read(blendMode),
  };
}

/** One value stands for all. */
function uniform(cursor: JsonCursor, rules: VersionRules): [string, number[]] {
  cursor.at('type').string();
  const values = cursor.at('values').list((value) => value.number());
  const given = rules.sharedShaderPairs ? cursor.optional('count') : cursor.at('count');
  const count = Math.min(given?.integer() ?? values.length, 16);
  if (values.length > 1 && values.length !== count) {
    throw cursor.at('values').fault(`must hold 1 or ${count} numbers, as "count" says, not ${values.length}.`);
  }
  return [cursor.at('name').string(), Array.from({ length: count }, (_, at) => values[at] ?? values[0] ?? 0)];
}

function blendMode(cursor: JsonCursor): BlendMode | undefined {
  const spelling = (key: string): string | undefined =>
    cursor.optional(key)?.coercedString().trim().toLowerCase().replaceAll('_', '');
  function factor(key: string, otherwise: Factor): Factor {
    const name = spelling(key)?.replace('one', '1').replace('zero', '0').replace('minus', '-');
    return name && Object.hasOwn(FACTORS, name) ? FACTORS[name as keyof typeof FACTORS] : otherwise;
  }
  const name = spelling('func') ?? '';
  const equation = Object.hasOwn(EQUATIONS, name) ? EQUATIONS[name as keyof typeof EQUATIONS] : 'FUNC_ADD';
  const [source, target] = [factor('srcrgb', 'ONE'), factor('dstrgb', 'ZERO')];
  const isApart = spelling('srcalpha') !== undefined || spelling('dstalpha') !== undefined;
  if (equation === 'FUNC_ADD' && source === 'SRC_ALPHA' && target === 'ONE_MINUS_SRC_ALPHA' && !isApart)
    return undefined;
  const alpha = isApart
    ? ([factor('srcalpha', 'ONE'), factor('dstalpha', 'ZERO')] as const)
    : ([source, target] as const);
  return { equation, factors: [source, target, ...alpha] };
}
