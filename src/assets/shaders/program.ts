import type { Id } from '../../core/identifier.ts';
import type { Fault, FileLocation } from '../../core/problem.ts';
import type { Translation } from '../../formats/glsl/link-stages.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import type { Place } from '../../formats/glsl/tokens.ts';
import type { Stage } from '../../formats/glsl/unit.ts';
import { isFromBase } from '../base-pack.ts';
import type { BlendMode, Mention, ProgramJson } from './program-json.ts';

/** Any file under `shaders`. A fault in it counts only once a program needs it. */
export interface ProgramFile extends ShaderFile {
  readonly includes: readonly Id[];
  readonly json?: ProgramJson | { readonly fault: Fault };
}

/** What a pipeline has. From 26.3 a shader may declare nothing else. */
export interface Supplies {
  readonly inputs: readonly string[];
  readonly samplers: readonly string[];
  readonly blocks: readonly string[];
}

/** A pair of shaders, with all the code that they may need. Plain data. */
export interface ProgramSource {
  /** The file that names the pair, if one does. */
  readonly from?: FileLocation;
  readonly stages: Readonly<Record<Stage, Mention>>;
  readonly defines: Readonly<Record<string, string>>;
  readonly files: ReadonlyMap<Id, ProgramFile>;
  readonly shaderc: boolean;
  /** The loose uniforms that the game sets, each with its value where it has none of its own. Unset: all of them. */
  readonly uniforms?: Readonly<Record<string, readonly number[]>>;
  readonly blend?: BlendMode;
  readonly supplies?: Supplies;
  /** Of the JSON file `from`. */
  readonly fault?: Fault;
}

/** Why a program does not run. It is 'broken' only where the game is sure to refuse it too. */
export interface Failure extends Place {
  readonly kind: 'broken' | 'unsupported';
  readonly code: string;
  readonly message: string;
}

export type Compiled = { readonly translation: Translation } | { readonly failure: Failure };
export type FindFile = (id: Id) => ProgramFile | undefined;

/** Gathers the files of a pair. The JSON file `program`, if there is one, names the pair in place of `plain`. */
export function sourceOf(plain: Omit<ProgramSource, 'files'>, find: FindFile, program?: Id): ProgramSource {
  const file = program && find(program);
  const files = new Map(file ? [[file.id, file]] : []);
  const source = { ...plain, ...(file && { from: { pack: file.pack, path: file.path }, ...file.json }), files };
  const wanted = new Set([source.stages.vertex.id, source.stages.fragment.id]);
  for (const id of wanted) {
    const found = find(id);
    if (found) files.set(id, found);
    for (const included of found?.includes ?? []) wanted.add(included);
  }
  return source;
}

/** The files of a program that an author wrote, its shaders first. */
export function authoredFiles({ files, from }: ProgramSource): FileLocation[] {
  const shaders = [...files.values()].filter(({ json }) => !json);
  return [...shaders, ...(from ? [from] : [])].filter((file) => !isFromBase(file));
}
