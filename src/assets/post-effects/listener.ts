import { fileIdOf, type Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { includesOf } from '../../formats/glsl/included-files.ts';
import type { ShaderFile } from '../../formats/glsl/source.ts';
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
import { shaderTasks } from '../shaders/tasks.ts';
import type { EffectDefinition } from './definition.ts';
import { authoredFiles, type Compiled, type EffectSource, notPreviewed } from './effect-source.ts';
import { postEffectTasks } from './tasks.ts';

type EffectTasks = typeof postEffectTasks & typeof shaderTasks & typeof imageTasks;
type Context = PrepareContext<EffectTasks>;

export interface PostEffect {
  readonly source: EffectSource;
  /** By the id of their file. */
  readonly images: ReadonlyMap<Id, RgbaImage>;
  /** An effect that is all the base's has no faults to find, and is left until its first use. */
  readonly compiled: Compiled | undefined;
}

const OLD_EFFECT = {
  code: 'post-effect/not-previewed',
  reason: 'Restitch does not run the post effects that the game had before 1.21.2.',
};

export const postEffectsListener: AssetListener<LayeredMap<PostEffect>, EffectTasks> = {
  name: 'game renderer',
  claims: [
    ...['post_effect/*.json', 'shaders/post/*.vsh', 'shaders/post/*.fsh', 'textures/effect/*.png'].map((files) => ({
      files,
    })),
    { files: 'shaders/post/*.json', notPreviewed: OLD_EFFECT },
    { files: 'shaders/program/*', notPreviewed: OLD_EFFECT },
  ],
  tasks: { ...postEffectTasks, ...shaderTasks },
  prepare: loadEffects,
  references: (effects) =>
    Array.from(effects, ([id, { source, images }]) => [
      fileIdOf(id, 'post_effect', '.json'),
      [...source.shaders.keys(), ...images.keys()],
    ]),
};

interface Draft {
  readonly row: Row<Id>;
  readonly source: EffectSource & { readonly shaders: Map<Id, ShaderFile> };
}

async function loadEffects(context: Context): Promise<LayeredMap<PostEffect>> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  return context.table<Id, PostEffect>({
    name: 'effects',
    rows: await context.listing('post_effect', '.json'),
    inputs: [resourceFormat],
    async compute(rows) {
      const drafts = await readDefinitions(context, rows, resourceFormat);
      await readShaders(context, drafts);
      const authored = drafts.filter(({ source }) => authoredFiles(source).length > 0);
      const sources = authored.map(({ source }) => source);
      const results = sources.length > 0 ? await context.run('compileEffects', sources) : [];
      const effects = new Map<Row<Id>, PostEffect>();
      for (const draft of drafts) {
        const compiled: Compiled | undefined = results[authored.indexOf(draft)];
        if (compiled && 'problem' in compiled) draft.row.report(compiled.problem);
        effects.set(draft.row, { source: draft.source, images: await readImages(context, draft), compiled });
      }
      return rows.map((row) => effects.get(row));
    },
  });
}

async function readDefinitions(context: Context, rows: readonly Row<Id>[], resourceFormat: number): Promise<Draft[]> {
  const { screenQuad, shaderc } = rulesFor(resourceFormat);
  const files = rows.map((row) => row.get(row.input) as Resource);
  if (!screenQuad) {
    const reason = 'Restitch runs the post effects of 1.21.9 and later, and the base is older.';
    for (const [at, file] of files.entries()) if (!isFromBase(file)) rows[at].report(notPreviewed(file, reason));
    return [];
  }
  return (await context.runOnEach('parseEffects', files)).flatMap((result, at) => {
    const [row, { pack, path }] = [rows[at], files[at]];
    if ('value' in result) {
      return { row, source: { file: { pack, path }, definition: result.value, shaders: new Map(), shaderc } };
    }
    row.report(problemAt(files[at], { ...result.fault, message: `${result.fault.message} The effect is left out.` }));
    return [];
  });
}

function stagesOf({ passes }: EffectDefinition): Id[] {
  return passes.flatMap(({ vertex, fragment }) => [vertex.id, fragment.id]);
}

/** Follows the includes one step at a time, for all effects together, and reads each file once. */
async function readShaders(context: Context, drafts: readonly Draft[]): Promise<void> {
  const texts = new Map<Id, string>();
  let wanted = drafts.flatMap((draft) => stagesOf(draft.source.definition).map((id) => ({ ...draft, id })));
  while (wanted.length > 0) {
    const found = wanted.flatMap((want) => {
      const file = want.row.get(want.id);
      return file ? { ...want, file } : [];
    });
    const unread = [...new Map(found.filter(({ id }) => !texts.has(id)).map((want) => [want.id, want])).values()];
    const jobs = unread.map(({ file }) => ({ files: [file], params: undefined }));
    for (const [at, text] of (await context.runOnFiles('readShaders', jobs)).entries()) {
      texts.set(unread[at].id, typeof text === 'string' ? text : `#error ${text.fault.message}`);
    }
    wanted = found.flatMap(({ row, source, id, file: { pack, path } }) => {
      if (source.shaders.has(id)) return [];
      const text = texts.get(id) ?? '';
      source.shaders.set(id, { id, pack, path, text });
      return includesOf(text).map((included) => ({ row, source, id: included }));
    });
  }
}

async function readImages(context: Context, { row, source }: Draft): Promise<Map<Id, RgbaImage>> {
  const images = new Map<Id, RgbaImage>();
  for (const { kind, id, line } of source.definition.passes.flatMap(({ inputs }) => inputs)) {
    if (kind !== 'texture' || images.has(id)) continue;
    const file = row.get(id);
    const [decoded] = await decodeImages(context, [file && [file]]);
    if (!file || !decoded) {
      const message = `No pack provides ${id}, so the effect reads the checker. Add it, or correct the location.`;
      row.report(
        problemAt(source.file, {
          severity: 'warning',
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
