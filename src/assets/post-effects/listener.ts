import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { type FileLocation, type Problem, problemAt } from '../../core/problem.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import { checkerImage, type RgbaImage } from '../../formats/image.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Row } from '../../reload/table.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { decodeImages } from '../image/decode-images.ts';
import { imageProblem } from '../image/image-fault.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { type ShaderFiles, shaderKey } from '../shaders/files.ts';
import { type CoreProgram, shadersListener } from '../shaders/listener.ts';
import { authoredFiles } from '../shaders/program.ts';
import type { shaderTasks } from '../shaders/tasks.ts';
import type { EffectDefinition } from './definition.ts';
import { checkTargets, effectProblem, passSourceOf } from './passes.ts';
import { postEffectTasks } from './tasks.ts';

type EffectTasks = typeof postEffectTasks & typeof shaderTasks & typeof imageTasks;
type Context = PrepareContext<EffectTasks>;

type EffectRow = Row<Id, { files: ShaderFiles }>;

export interface PostEffect {
  readonly file: FileLocation;
  readonly definition: EffectDefinition;
  /** One for each pass. */
  readonly programs: readonly CoreProgram[];
  /** By the id of their file. */
  readonly images: ReadonlyMap<Id, RgbaImage>;
  /** Why it cannot run, as far as the reload can tell. */
  readonly problem: Problem | undefined;
}

const OLD_EFFECT = {
  code: 'post-effect/not-previewed',
  reason: 'Restitch does not run the post effects that the game had before 1.21.2.',
};

export const postEffectsListener: AssetListener<LayeredMap<PostEffect>, EffectTasks> = {
  name: 'game renderer',
  needs: [shadersListener],
  claims: [
    ...['post_effect/*.json', 'shaders/post/*', 'textures/effect/*.png'].map((files) => ({ files })),
    { files: 'shaders/program/*', notPreviewed: OLD_EFFECT },
  ],
  scene(file, effects) {
    for (const [id, { programs, images }] of effects) {
      const isUsed = images.has(file) || programs.some(({ source }) => source.files.has(file));
      if (isUsed || file === fileIdOf(id, 'post_effect', '.json'))
        return { kind: 'sampler', name: id, postEffects: [id] };
    }
    return undefined;
  },
  tasks: postEffectTasks,
  prepare: loadEffects,
  references: (effects) =>
    Array.from(effects, ([id, { programs, images }]) => [
      fileIdOf(id, 'post_effect', '.json'),
      [...new Set(programs.flatMap(({ source }) => [...source.files.keys()])), ...images.keys()],
    ]),
};

async function loadEffects(context: Context): Promise<LayeredMap<PostEffect>> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const rules = rulesFor(resourceFormat);
  const { files } = await context.valueOf(shadersListener);
  if (!rules.sharedShaderPairs) {
    const old = [...files.values()].filter(({ top }) => !isFromBase(top) && /:shaders\/post\/.*\.json$/.test(top.id));
    const fault = { severity: 'info', code: OLD_EFFECT.code, message: `Not previewed: ${OLD_EFFECT.reason}` } as const;
    for (const { top } of old) context.report(problemAt(top, fault));
  }
  return context.table<Id, PostEffect, { files: ShaderFiles }>({
    name: 'effects',
    rows: await context.listing('post_effect', '.json'),
    inputs: [resourceFormat],
    sources: { files },
    async compute(rows) {
      // The game did not read this folder yet.
      if (!rules.sharedShaderPairs) return [];
      const resources = rows.map((row) => row.get(row.input) as Resource);
      const results = await context.runOnEach('parseEffects', resources, rules);
      return Promise.all(
        results.map((result, at) => {
          const [row, { pack, path }] = [rows[at], resources[at]];
          if ('value' in result) return buildEffect(context, row, { pack, path }, result.value, rules);
          const message = `${result.fault.message} The effect is left out.`;
          return void row.report(problemAt({ pack, path }, { ...result.fault, message }));
        }),
      );
    },
  });
}

async function buildEffect(
  context: Context,
  row: EffectRow,
  file: FileLocation,
  definition: EffectDefinition,
  rules: VersionRules,
): Promise<PostEffect> {
  const sources = definition.passes.map((pass) =>
    passSourceOf(pass, file, rules, (id) => row.from('files', shaderKey(id))?.top),
  );
  // An effect that is all the base's has no faults to find, and is left until its first use.
  const isAuthored = !isFromBase(file) || sources.some((source) => authoredFiles(source).length > 0);
  const results = isAuthored ? await context.run('compilePrograms', sources) : [];
  const failure = checkTargets(file, definition) ?? results.find((result) => 'failure' in result)?.failure;
  const problem = failure && effectProblem(failure);
  if (problem && isAuthored) row.report(problem);
  const programs = sources.map((source, at) => ({ source, compiled: results[at] }));
  return { file, definition, programs, problem, images: await readImages(context, row, file, definition) };
}

async function readImages(
  context: Context,
  row: EffectRow,
  effect: FileLocation,
  { passes }: EffectDefinition,
): Promise<Map<Id, RgbaImage>> {
  const images = new Map<Id, RgbaImage>();
  for (const { kind, id, line } of passes.flatMap(({ inputs }) => inputs)) {
    if (kind !== 'texture' || images.has(id)) continue;
    const file = row.get(id);
    const [decoded] = await decodeImages(context, [file && [file]]);
    if (!file || !decoded) {
      const message = `No pack provides ${id}, so the effect reads the checker. Add it, or correct the location.`;
      row.report(
        problemAt(effect, {
          severity: 'error',
          code: 'post-effect/missing-texture',
          line,
          message,
          missing: { id },
        }),
      );
    } else if (decoded.fault) row.report(imageProblem(file, decoded.fault, 'The effect reads the checker instead.'));
    images.set(id, decoded && !decoded.fault ? decoded.image : checkerImage());
  }
  return images;
}
