import { VANILLA } from '../../core/built-in.ts';
import { type Id, namespaceOf, pathOf } from '../../core/identifier.ts';
import { describeLocation, type FileLocation } from '../../core/problem.ts';
import { linkStages } from '../../formats/glsl/link-stages.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import { broken, type Place, Refusal } from '../../formats/glsl/tokens.ts';
import { type CompiledStage, compileStage } from '../../formats/glsl/translate.ts';
import type { Stage } from '../../formats/glsl/unit.ts';
import { isFromBase } from '../base-pack.ts';
import { isGameShaderName } from './game-shaders.ts';
import { authoredFiles, type Compiled, type Failure, type ProgramSource, type Supplies } from './program.ts';

const STAGES = ['vertex', 'fragment'] as const;

export function compileProgram(source: ProgramSource): Compiled {
  const { from, fault, stages, files, shaderc, defines, supplies } = source;
  if (fault && from)
    return { failure: { ...from, kind: 'broken', code: fault.code, line: fault.line, message: fault.message } };
  const uniforms = source.uniforms && Object.keys(source.uniforms);
  const failures: Failure[] = [];
  let opened: FileLocation[] = [];
  let code = '';

  function open(id: Id, place: Place): ShaderFile {
    const file = files.get(id);
    if (file) opened.push(file);
    if (file) return file;
    const path = `assets/${namespaceOf(id)}/${pathOf(id)}`;
    code = 'shader/missing';
    if (shaderc && isGameShaderName(id)) {
      throw new Refusal('unsupported', place, `It needs the game's ${path}, so drop your client jar on the page.`);
    }
    const isBare = /^shaders\/\w+\.[vf]sh$/.test(pathOf(id));
    const mend = isBare ? 'From 1.21.2 a name has its folder: "minecraft:core/name".' : 'Add it, or correct the name.';
    throw new Refusal('broken', place, `No pack has ${path}. ${mend}`);
  }

  function attempt<Result>(itsCode: string, work: () => Result): Result | undefined {
    [code, opened] = [itsCode, []];
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      failures.push(blame(source, { ...error.place, kind: error.kind, code, message: error.message }, opened));
      return undefined;
    }
  }

  const [vertex, fragment] = STAGES.map((stage) => {
    const { id, line } = stages[stage];
    const place = from ? { ...from, line } : { pack: VANILLA, path: '' };
    const dialect = { shaderc, open, defines, uniforms };
    const compiled = attempt('shader/compile', () => compileStage(open(id, place), stage, dialect));
    if (compiled && supplies) attempt('shader/interface', () => checkSupplies(compiled, stage, supplies));
    return compiled;
  });
  const translation = vertex && fragment && attempt('shader/link', () => linkStages(vertex, fragment, shaderc));
  if (translation && failures.length === 0) return { translation };
  return { failure: failures.find(({ kind }) => kind === 'broken') ?? failures[0] };
}

function checkSupplies({ inputs, uniforms, blocks }: CompiledStage, stage: Stage, supplies: Supplies): void {
  const kinds = [
    ['vertex input', stage === 'vertex' ? inputs : [], supplies.inputs],
    ['sampler', uniforms, supplies.samplers],
    ['uniform block', blocks, supplies.blocks],
  ] as const;
  for (const [kind, declared, had] of kinds) {
    const lacking = declared.find(({ name }) => !had.includes(name));
    if (!lacking) continue;
    const others = had.length > 0 ? `only ${had.join(', ')}` : 'none';
    throw broken(
      lacking.at,
      `The ${kind} '${lacking.name}' is not in this pipeline, which has ${others}. From 26.3 on it may not even be declared.`,
    );
  }
}

/** The base's own code is right, so a fault in it comes from a pack's file that was compiled with it, or from us. */
export function blame(source: ProgramSource, failure: Failure, suspects: readonly FileLocation[] = []): Failure {
  const defines = Object.keys(source.defines);
  const message = defines.length > 0 ? `${failure.message} (Built with ${defines.join(', ')}.)` : failure.message;
  if (!isFromBase(failure)) return { ...failure, message };
  const culprit = suspects.find((file) => !isFromBase(file)) ?? authoredFiles(source)[0];
  if (!culprit) return { ...failure, kind: 'unsupported' };
  const where = failure.path && ` (At ${describeLocation(failure)}, which is built with this file.)`;
  return { ...failure, pack: culprit.pack, path: culprit.path, line: undefined, message: failure.message + where };
}
