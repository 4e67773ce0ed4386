import { type Id, idOfFile } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { includesOf } from '../../formats/glsl/included-files.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import { isFromBase } from '../base-pack.ts';
import type { ProgramFile } from './program.ts';
import type { shaderTasks } from './tasks.ts';

export interface Copies {
  readonly top: ProgramFile;
  readonly base: ProgramFile | undefined;
}

/** By `shaderKey`. */
export type ShaderFiles = LayeredMap<Copies>;

export const shaderKey = (file: Id): Id => idOfFile(file, 'shaders', '');

export async function readShaderFiles(
  context: PrepareContext<typeof shaderTasks>,
  resourceFormat: number,
): Promise<ShaderFiles> {
  const rules = rulesFor(resourceFormat);
  const isProgram = (id: Id): boolean => !rules.fixedPipelines && id.endsWith('.json');
  return context.table<Id, Copies>({
    name: 'files',
    rows: await context.listing('shaders', ''),
    inputs: [resourceFormat],
    async compute(rows) {
      const stacks = rows.map((row) => row.stack(row.input)).map((stack) => [stack.at(-1), stack.findLast(isFromBase)]);
      const wanted = [...new Set(stacks.flat())].flatMap((resource) => resource ?? []);
      const jobs = wanted.map((file) => ({ files: [file], params: isProgram(file.id) ? rules : undefined }));
      const contents = await context.runOnFiles('readShaders', jobs);
      const read = new Map(
        wanted.map((resource, at) => {
          const [{ id, pack, path }, { text = '', json, fault }] = [resource, contents[at]];
          const rest = isProgram(id) ? { json: fault ? { fault } : json } : { fault: fault?.message };
          return [resource, { id, pack, path, text, includes: includesOf({ id, text }), ...rest }];
        }),
      );
      return stacks.map((stack) => {
        const [top, base] = stack.map((copy) => copy && read.get(copy));
        return top && { top, base };
      });
    },
  });
}
