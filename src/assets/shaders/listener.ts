import { LayeredMap } from '../../core/layered-map.ts';
import { ContentError, describeLocation, type Problem, problemAt } from '../../core/problem.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { idleFiles } from './advice.ts';
import { readShaderFiles, type ShaderFiles, shaderKey } from './files.ts';
import { coreFile, type GameProgram, otherPrograms, plainSourceOf } from './game-programs.ts';
import { CORE_FILES_26_3 } from './game-shaders.ts';
import { type PipelineName, type PipelineTable, pipelinesFor } from './pipelines.ts';
import { authoredFiles, type Compiled, type Failure, type ProgramSource, sourceOf } from './program.ts';
import { shaderTasks } from './tasks.ts';
import { type BlockLayouts, blockLayoutsOf } from './uniform-blocks.ts';

type Context = PrepareContext<typeof shaderTasks>;

export interface CoreProgram {
  readonly source: ProgramSource;
  /** A program that is all the base's has no faults to find, and is left until its first use. */
  readonly compiled?: Compiled;
  /** The base's own, if a pack has changed it. */
  readonly fallback?: ProgramSource;
}

/** The base's way to draw, with the shaders of the top pack that has them. */
export interface CoreShaders {
  readonly rules: VersionRules;
  readonly pipelines: PipelineTable;
  readonly blocks: BlockLayouts;
  /** A program is the very same object for as long as its files stay the same. */
  readonly programs: ReadonlyMap<PipelineName, CoreProgram>;
  readonly files: ShaderFiles;
}

/** Programs that one task translates. */
const BATCH = 8;

export const shadersListener: AssetListener<CoreShaders, typeof shaderTasks> = {
  name: 'shaders',
  claims: ['core/*', 'include/*'].map((files) => ({ files: `shaders/${files}` })),
  scene: (file, _, search) => search.builtIn(file),
  tasks: shaderTasks,
  async prepare(context) {
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const [rules, pipelines] = [rulesFor(resourceFormat), pipelinesFor(resourceFormat)];
    const files = await readShaderFiles(context, resourceFormat);
    const baseFiles = [...files.values()].flatMap(({ base }) => base ?? []);
    // The built-in pack lacks those that Restitch does not draw with, and an author's copy is checked all the same.
    const names = rules.shaderc
      ? CORE_FILES_26_3
      : baseFiles.flatMap(({ id }) => /^minecraft:shaders\/core\/(.*)/.exec(id)?.[1] ?? []).sort();
    const rows = await context.memo('list', [resourceFormat, names.join()], () => {
      const list = [...pipelines.values(), ...otherPrograms(rules, names)];
      return LayeredMap.of(new Map(list.map((program) => [keyOf(program, rules), program])));
    });
    const built = await buildPrograms(context, rows, files, rules);
    return context.memo<CoreShaders>('shaders', [files, built], (reader) => {
      const programOf = (key: string): CoreProgram => built.get(key) as CoreProgram;
      const programs = new Map(Array.from(pipelines, ([name, pipeline]) => [name, programOf(keyOf(pipeline, rules))]));
      const [drawn, all] = [[...programs.values()], [...rows.keys()].map(programOf)];
      const fatal = failuresOf(all).find(({ kind }) => kind === 'broken');
      if (fatal) throw new ContentError(fatal, fatal);
      const standIns = new Map(
        failuresOf(drawn).map((failure) => [describeLocation(failure), standInProblem(failure)]),
      );
      const [drawnSources, allSources] = [drawn, all].map((some) => some.map(({ source }) => source));
      for (const problem of [...standIns.values(), ...idleFiles(files, drawnSources, allSources)])
        reader.report(problem);
      return { rules, pipelines, blocks: blockLayoutsOf(baseFiles), programs, files };
    });
  },
};

function standInProblem(failure: Failure): Problem {
  const message = `${failure.message} The base's shader draws in its place. Yours may well work in the game.`;
  return problemAt(failure, { severity: 'warning', code: 'shader/not-previewed', line: failure.line, message });
}

function failuresOf(programs: readonly CoreProgram[]): Failure[] {
  return programs.flatMap(({ compiled }) => (compiled && 'failure' in compiled ? compiled.failure : []));
}

/** Equal for pipelines that differ only in their state. */
function keyOf(program: GameProgram, rules: VersionRules): string {
  return rules.fixedPipelines ? JSON.stringify(plainSourceOf(program, rules)) : program.program;
}

function buildPrograms(
  context: Context,
  rows: LayeredMap<GameProgram>,
  files: ShaderFiles,
  rules: VersionRules,
): Promise<LayeredMap<CoreProgram>> {
  return context.table<GameProgram, CoreProgram, { files: ShaderFiles }>({
    name: 'programs',
    rows,
    sources: { files },
    async compute(outdated) {
      const programs = outdated.map((row): CoreProgram => {
        const json = rules.fixedPipelines ? undefined : coreFile(row.input.program, 'json');
        const sourceIn = (copy: 'top' | 'base'): ProgramSource =>
          sourceOf(plainSourceOf(row.input, rules), (id) => row.from('files', shaderKey(id))?.[copy], json);
        const source = sourceIn('top');
        return authoredFiles(source).length > 0 ? { source, fallback: sourceIn('base') } : { source };
      });
      const touched = programs.flatMap(({ source, fallback }) => (fallback ? source : []));
      const batches = Array.from({ length: Math.ceil(touched.length / BATCH) }, (_, at) =>
        context.run('compilePrograms', touched.slice(at * BATCH, (at + 1) * BATCH)),
      );
      const results = (await Promise.all(batches)).flat();
      return programs.map((program) => ({ ...program, compiled: results[touched.indexOf(program.source)] }));
    },
  });
}
