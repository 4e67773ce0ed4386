import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { JsonCursor } from '../../formats/json/cursor.ts';
import type { JsonDocument } from '../../formats/json/parse.ts';
import type { Mention } from '../shaders/program-json.ts';
import { UNIFORM_TYPES, type UniformType, type UniformValue } from './std140.ts';

export const MAIN_TARGET: Id = 'minecraft:main';

export interface Target {
  /** The screen's, if not given. */
  readonly width?: number;
  readonly height?: number;
  /** It keeps its picture from one frame to the next. */
  readonly persistent: boolean;
  /** R, G, B and A, from 0 to 1. */
  readonly clearColor: readonly number[];
}

export interface Input extends Mention {
  readonly sampler: string;
  /** What `id` names: a target's colours or depth, or a PNG file. */
  readonly kind: 'color' | 'depth' | 'texture';
  readonly bilinear: boolean;
  /** What the shader is told of a texture, whatever the image's size. */
  readonly size?: readonly [number, number];
}

export interface PassDefinition {
  /** Before 1.21.5, the JSON file that names the pair. Both stages then mention it too. */
  readonly program?: Id;
  /** The ids of files. */
  readonly vertex: Mention;
  readonly fragment: Mention;
  readonly inputs: readonly Input[];
  readonly output: Mention;
  readonly blocks: ReadonlyMap<string, readonly UniformValue[]>;
  /** Before 1.21.6. */
  readonly uniforms: Readonly<Record<string, readonly number[]>>;
}

export interface EffectDefinition {
  readonly targets: ReadonlyMap<Id, Target>;
  readonly passes: readonly PassDefinition[];
}

/** Throws a `FaultError`. */
export function parseEffect(document: JsonDocument, rules: VersionRules): EffectDefinition {
  const root = JsonCursor.of(document, 'post-effect/invalid');
  const mention = (cursor: JsonCursor, directory?: string, extension = ''): Mention => ({
    id: directory ? fileIdOf(cursor.id(), directory, extension) : cursor.id(),
    line: cursor.line,
  });

  function input(cursor: JsonCursor, index: number, all: readonly JsonCursor[]): Input {
    const name = cursor.at('sampler_name');
    if (all.slice(0, index).some((other) => other.at('sampler_name').value === name.value)) {
      throw name.fault('is used twice in this pass. Rename one.');
    }
    const common = { sampler: `${name.string()}Sampler`, bilinear: cursor.optional('bilinear')?.boolean() ?? false };
    const location = cursor.optional('location');
    if (location) {
      const size = [cursor.at('width').integer(1), cursor.at('height').integer(1)] as const;
      return { ...common, ...mention(location, 'textures/effect', '.png'), kind: 'texture', size };
    }
    const kind = cursor.optional('use_depth_buffer')?.boolean() ? 'depth' : 'color';
    return { ...common, ...mention(cursor.at('target')), kind };
  }

  const block = ([name, list]: [string, JsonCursor]): [string, UniformValue[]] => [name, list.list(uniform)];
  function stages(cursor: JsonCursor): Pick<PassDefinition, 'program' | 'vertex' | 'fragment'> {
    if (rules.fixedPipelines) {
      const vertex = mention(cursor.at('vertex_shader'), 'shaders', '.vsh');
      return { vertex, fragment: mention(cursor.at('fragment_shader'), 'shaders', '.fsh') };
    }
    const program = mention(cursor.at('program'), 'shaders', '.json');
    return { program: program.id, vertex: program, fragment: program };
  }

  const pass = (cursor: JsonCursor): PassDefinition => ({
    ...stages(cursor),
    inputs: cursor.optional('inputs')?.items().map(input) ?? [],
    output: mention(cursor.at('output')),
    blocks: new Map(rules.uniformBlocks ? cursor.optional('uniforms')?.entries().map(block) : []),
    uniforms: Object.fromEntries(
      rules.uniformBlocks ? [] : (cursor.optional('uniforms')?.items().flatMap(loose) ?? []),
    ),
  });

  const targets = root.optional('targets')?.entries() ?? [];
  return {
    targets: new Map(targets.map(([name, cursor]) => [cursor.id(name), target(cursor)])),
    passes: root.optional('passes')?.list(pass) ?? [],
  };
}

function target(cursor: JsonCursor): Target {
  const [width, height] = ['width', 'height'].map((key) => cursor.optional(key)?.integer(1));
  const color = cursor.optional('clear_color');
  const packed = Array.isArray(color?.value) ? undefined : (color?.integer() ?? 0);
  return {
    width,
    height,
    persistent: cursor.optional('persistent')?.boolean() ?? false,
    clearColor:
      packed === undefined
        ? cursor.at('clear_color').numbers(4)
        : [16, 8, 0, 24].map((shift) => ((packed >> shift) & 255) / 255),
  };
}

/** One without values is the game's to set. */
function loose(cursor: JsonCursor): [string, number[]][] {
  const [name, values] = [cursor.at('name').string(), cursor.optional('values')?.list((value) => value.number())];
  return values ? [[name, values]] : [];
}

function uniform(cursor: JsonCursor): UniformValue {
  const type = cursor.at('type').oneOf(Object.keys(UNIFORM_TYPES) as UniformType[]);
  const { count } = UNIFORM_TYPES[type];
  return { type, values: count === 1 ? [cursor.at('value').number()] : cursor.at('value').numbers(count) };
}
