import type { Id } from '../../core/identifier.ts';
import type { VersionRules } from '../../core/version-rules.ts';
import { includesOf } from '../../formats/glsl/included-files.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import { type Place, Refusal } from '../../formats/glsl/tokens.ts';
import { type Stage, translate } from '../../formats/glsl/translate.ts';
import type { Pipeline } from './pipelines.ts';

/** A pipeline's pair of shaders, with all the code that they may need. */
export interface ProgramSource {
  readonly stages: Readonly<Record<Stage, Id>>;
  readonly defines: Readonly<Record<string, string>>;
  readonly files: ReadonlyMap<Id, ShaderFile>;
  readonly shaderc: boolean;
  /** The loose uniforms that the game sets, each with its value where it has none of its own. Unset: all of them. */
  readonly uniforms?: Readonly<Record<string, readonly number[]>>;
}

export type Translation = Readonly<Record<Stage, string>>;

export function sourceOf(
  pipeline: Pipeline,
  rules: VersionRules,
  find: (id: Id) => ShaderFile | undefined,
): ProgramSource {
  const files = new Map<Id, ShaderFile>();
  function gather(id: Id): void {
    const file = files.has(id) ? undefined : find(id);
    if (!file) return;
    files.set(id, file);
    includesOf(file.text).forEach(gather);
  }
  const json: Id = `minecraft:shaders/core/${pipeline.program}.json`;
  if (!rules.fixedPipelines) gather(json);
  const listed = files.has(json) ? JSON.parse(files.get(json)?.text ?? '') : undefined;
  const fileOf = (stage: Stage, extension: string): Id =>
    `minecraft:shaders/core/${(listed ?? pipeline)[stage].replace('minecraft:core/', '')}.${extension}`;
  const stages = { vertex: fileOf('vertex', 'vsh'), fragment: fileOf('fragment', 'fsh') };
  Object.values(stages).forEach(gather);
  if (!listed) return { stages, files, shaderc: rules.shaderc, defines: pipeline.defines };
  const { values, flags = [] } = listed.defines ?? {};
  const defines = { ...values, ...Object.fromEntries(flags.map((flag: string) => [flag, ''])) };
  const uniforms = Object.fromEntries(
    listed.uniforms.map(({ name, values }: { name: string; values: number[] }) => [name, values]),
  );
  return { stages, files, shaderc: false, defines, uniforms };
}

/** Throws a `Refusal`. */
export function translateProgram({ stages, defines, files, shaderc }: ProgramSource): Translation {
  function open(id: Id, from: Place = { pack: 'vanilla', path: id }): ShaderFile {
    const file = files.get(id);
    if (!file) throw new Refusal('broken', from, `No pack has ${id}.`);
    return file;
  }
  const stage = (name: Stage): string => translate(open(stages[name]), name, { shaderc, open, defines });
  return { vertex: stage('vertex'), fragment: stage('fragment') };
}
