import { type Id, pathOf } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { Resource } from '../../resources/snapshot.ts';
import { isFromBase } from '../base-pack.ts';
import { skinFiles } from '../entities/skins.ts';
import { isPngOnly } from '../image/decode-images.ts';
import { withMetadata } from '../image/image-fault.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener, Claim } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { SKY_TEXTURES } from '../sky/textures.ts';
import { CHECKER, reportFaults, reportMissing, textureOf } from './plain-textures.ts';
import { copyOf, type ImageSize, type TextureCache, TextureFiles } from './texture-files.ts';

type Tasks = typeof imageTasks;

const JUDGED_FOLDERS = ['entity', 'environment', 'gui', 'misc', 'models'];
/** Atlases and other listeners decode these, and report their faults. */
const JUDGED_ELSEWHERE =
  /^textures\/(gui\/(sprites|title)\/|environment\/(celestial\/|clouds|sun|moon)|entity\/(banner|shield|(bed|bell|chest|conduit|decorated_pot|signs)\/|shulker\/shulker|enchant))/;

const OVERLAYS = ['underwater', 'vignette', 'spyglass_scope', 'pumpkinblur', 'powder_snow_outline'];

const SCREEN_SHEETS =
  'container/* options_background recipe_* book advancements/* signs/* hanging_signs/* title/* *_separator *menu_background *menu_list_background'.split(
    ' ',
  );

function notShown(folder: string, reason: string): Claim {
  return { files: `minecraft:textures/${folder}/*.png`, notPreviewed: { code: 'texture/not-previewed', reason } };
}

/** The textures that are in no atlas. The base is trusted, so only the packs' own are judged. */
export const texturesListener: AssetListener<TextureFiles, Tasks> = {
  name: 'textures',
  claims: [
    { files: 'minecraft:textures/misc/enchanted_glint*.png' },
    { files: 'minecraft:textures/misc/shadow.png' },
    { files: 'minecraft:textures/misc/unknown_*.png' },
    ...OVERLAYS.map((name) => ({ files: `minecraft:textures/misc/${name}.png` })),
    ...['widgets', 'icons', 'bars', 'toasts'].map((name) => ({ files: `minecraft:textures/gui/${name}.png` })),
    { files: 'minecraft:textures/mob_effect/*.png' },
    ...SCREEN_SHEETS.map((names) => ({ files: `minecraft:textures/gui/${names}.png` })),
    notShown('gui', 'no screen that Restitch draws has it.'),
    notShown(
      'misc',
      "of these textures, Restitch draws only the glint, a display's shadow, the lists' icons and the HUD's overlays.",
    ),
    ...Object.values(SKY_TEXTURES).map((files) => ({ files })),
    { files: 'minecraft:textures/map/*.png' },
  ],
  scene: async (file, _, search) => (await search.screen(file)) ?? search.builtIn(file),
  async prepare(context) {
    const { resourceFormat, maxPageSize } = context.shared.get(ASSET_SETTINGS);
    const cache = await context.memo('in use', [maxPageSize, isPngOnly(context)], (): TextureCache => new Map());
    await context.memo('expected', [resourceFormat], (reader) => {
      for (const file of skinFiles(resourceFormat)) if (!reader.get(file)) reportMissing(reader, file);
    });
    const sizes = await judge(context, cache, maxPageSize);
    const files = new TextureFiles(context.afterwards(), cache, maxPageSize, sizes);
    // What is on the screen changes with the commit, and not a frame later.
    await files.load([...cache.keys()]);
    return files;
  },
};

export function isJudgedTexture(file: Id): boolean {
  const path = pathOf(file);
  return JUDGED_FOLDERS.includes(path.split('/')[1]) && path.startsWith('textures/') && !JUDGED_ELSEWHERE.test(path);
}

function judgedFiles(reader: Reader): LayeredMap<Id> {
  const ids = JUDGED_FOLDERS.flatMap((folder) => reader.list(`textures/${folder}`, '.png'));
  return LayeredMap.of(new Map(ids.filter(isJudgedTexture).map((id) => [id, id])));
}

/** Pixels are kept only of the textures in use: a pack has hundreds, and may be large. */
async function judge(
  context: PrepareContext<Tasks>,
  cache: TextureCache,
  largestSide: number,
): Promise<LayeredMap<ImageSize>> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const pngOnly = isPngOnly(context);
  return context.table({
    name: 'judged',
    rows: await context.memo('judged files', [], judgedFiles),
    inputs: [largestSide, resourceFormat],
    async compute(all) {
      const own = all
        .map((row) => ({ row, file: row.get(row.key) as Resource }))
        .filter(({ file }) => !withMetadata(file).every(isFromBase));
      const jobs = own.map(({ file }) => ({
        files: withMetadata(file),
        params: { pngOnly, withoutPixels: !cache.has(file.id) },
      }));
      context.work.imagesDecoded += jobs.length;
      const sizes = new Map<Id, ImageSize>();
      for (const [at, decoded] of (await context.runOnFiles('decodeImages', jobs)).entries()) {
        const { row, file } = own[at];
        reportFaults(row, file, decoded, largestSide, resourceFormat);
        if (!decoded.fault) sizes.set(file.id, { width: decoded.image.width, height: decoded.image.height });
        if (jobs[at].params.withoutPixels) continue;
        cache.set(file.id, { copy: copyOf(file), texture: textureOf(decoded, largestSide) ?? CHECKER });
      }
      return all.map(({ key }) => sizes.get(key));
    },
  });
}
