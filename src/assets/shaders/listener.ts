import { type Id, idOfFile } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ContentError } from '../../core/problem.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import { isFromBase } from '../base-pack.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type PipelineName, type PipelineTable, pipelinesFor } from './pipelines.ts';
import { type ProgramSource, sourceOf } from './program.ts';
import { shaderTasks } from './tasks.ts';
import { type BlockLayouts, blockLayoutsOf } from './uniform-blocks.ts';

/** The base's way to draw, with the shaders of the top pack that has them. */
export interface CoreShaders {
  readonly rules: VersionRules;
  readonly pipelines: PipelineTable;
  readonly blocks: BlockLayouts;
  /** A source is the very same object for as long as its files stay the same. */
  readonly programs: ReadonlyMap<PipelineName, ProgramSource>;
}

interface Copies {
  readonly top: ShaderFile;
  readonly base: ShaderFile | undefined;
}

export const shadersListener: AssetListener<CoreShaders, typeof shaderTasks> = {
  name: 'shaders',
  claims: ['core/*.vsh', 'core/*.fsh', 'core/*.json', 'include/*'].map((files) => ({ files: `shaders/${files}` })),
  tasks: shaderTasks,
  async prepare(context) {
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const files = await readShaderFiles(context);
    return context.memo<CoreShaders>('programs', [files, resourceFormat], () => {
      const [rules, pipelines] = [rulesFor(resourceFormat), pipelinesFor(resourceFormat)];
      const programs = new Map(
        Array.from(pipelines, ([name, pipeline]) => [
          name,
          sourceOf(pipeline, rules, (id) => files.get(idOfFile(id, 'shaders', ''))?.top),
        ]),
      );
      const blocks = blockLayoutsOf([...files.values()].flatMap(({ base }) => base ?? []));
      return { rules, pipelines, blocks, programs };
    });
  },
};

async function readShaderFiles(context: PrepareContext<typeof shaderTasks>): Promise<LayeredMap<Copies>> {
  return context.table<Id, Copies>({
    name: 'files',
    rows: await context.listing('shaders', ''),
    inputs: [],
    async compute(rows) {
      const stacks = rows.map((row) => row.stack(row.input));
      const wanted = stacks.flatMap((stack) => [...new Set([...stack.filter(isFromBase), ...stack.slice(-1)])]);
      const texts = await context.runOnFiles(
        'readShaders',
        wanted.map((resource) => ({ files: [resource], params: undefined })),
      );
      const read = new Map(
        wanted.map((resource, at) => {
          const [{ id, pack, path }, text] = [resource, texts[at]];
          if (typeof text !== 'string') throw new ContentError(resource, text.fault);
          return [resource, { id, pack, path, text }];
        }),
      );
      return stacks.map((stack) => {
        const [top, base] = [stack.at(-1), stack.findLast(isFromBase)].map((copy) => copy && read.get(copy));
        return top && { top, base };
      });
    },
  });
}
