import { VANILLA } from '../../core/built-in.ts';
import { type Id, idOfFile, namespaceOf, pathOf } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { ContentError, problemAt } from '../../core/problem.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { isGameCoreShader, judgeGameShader } from './game-shaders.ts';
import { expandStage } from './includes.ts';
import type { ProgramSpec } from './programs/spec.ts';
import { PROGRAM_NAMES, PROGRAMS, type ProgramSource, type ProgramSources, type StageSource } from './programs.ts';
import { shaderTasks } from './tasks.ts';

const OLD_PROGRAM = {
  code: 'shader/not-previewed',
  reason: 'Restitch does not run the shader programs that the game had before 1.21.5.',
};

export const shadersListener: AssetListener<ProgramSources, typeof shaderTasks> = {
  name: 'shaders',
  claims: [
    ...['core/*.vsh', 'core/*.fsh', 'include/*'].map((files) => ({ files: `shaders/${files}` })),
    { files: 'shaders/core/*.json', notPreviewed: OLD_PROGRAM },
  ],
  tasks: shaderTasks,
  async prepare(context) {
    const files = await readShaderFiles(context);
    return context.memo<ProgramSources>('programs', [files], (_, previous) => {
      const entries = PROGRAM_NAMES.map((name) => {
        const [source, earlier] = [sourceOf(PROGRAMS[name], files), previous?.[name]];
        const isSame =
          earlier && sameStage(earlier.vertex, source.vertex) && sameStage(earlier.fragment, source.fragment);
        return [name, isSame ? earlier : source];
      });
      return Object.fromEntries(entries);
    });
  },
};

/** Ours and any includes for them, and the packs' copies of the game's, which are only judged here. */
async function readShaderFiles(context: PrepareContext<typeof shaderTasks>): Promise<LayeredMap<ShaderFile>> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  return context.table<Id, ShaderFile>({
    name: 'files',
    rows: await context.listing('shaders', ''),
    inputs: [resourceFormat],
    async compute(rows) {
      const wanted = rows.flatMap((row) => {
        const resource = row.get(row.input);
        return resource && isWanted(resource) ? [{ row, resource }] : [];
      });
      const texts = await context.runOnFiles(
        'readShaders',
        wanted.map(({ resource }) => ({ files: [resource], params: undefined })),
      );
      const files = new Map<Id, ShaderFile>();
      for (const [at, { row, resource }] of wanted.entries()) {
        const { id, pack, path } = resource;
        const text = texts[at];
        if (typeof text !== 'string') {
          if (namespaceOf(id) === 'restitch') throw new ContentError(resource, text.fault);
          row.report(problemAt(resource, text.fault));
        } else if (isGameCoreShader(id)) {
          const inBase = isFromBase(row.stack(id)[0]);
          row.report(problemAt(resource, judgeGameShader({ id, pack, path, text }, resourceFormat, inBase)));
        } else files.set(id, { id, pack, path, text });
      }
      return rows.map((row) => files.get(row.input));
    },
  });
}

function isWanted(file: Resource): boolean {
  const { id } = file;
  if (namespaceOf(id) === 'minecraft') return !isFromBase(file) && isGameCoreShader(id);
  return /^restitch:shaders\/core\/.*\.[vf]sh$|:shaders\/include\//.test(id);
}

function sourceOf({ shader, defines = {} }: ProgramSpec, files: LayeredMap<ShaderFile>): ProgramSource {
  const find = (id: Id): ShaderFile | undefined => files.get(idOfFile(id, 'shaders', ''));
  const [vertex, fragment] = ['vsh', 'fsh'].map((extension) => {
    const id = `restitch:shaders/core/${shader}.${extension}`;
    const root = find(id);
    if (root) return expandStage(root, defines, find);
    const message = 'Restitch cannot draw without this shader. Restore the file.';
    throw new ContentError(
      { pack: VANILLA, path: `assets/restitch/${pathOf(id)}` },
      { code: 'shader/missing', message },
    );
  });
  return { vertex, fragment };
}

function sameStage(a: StageSource, b: StageSource): boolean {
  return a.length === b.length && a.every(({ text }, at) => text === b[at].text);
}
