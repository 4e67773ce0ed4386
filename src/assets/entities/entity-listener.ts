import { LayeredMap } from '../../core/layered-map.ts';
import { problemAt } from '../../core/problem.ts';
import { rulesFor } from '../../core/version-rules.ts';
import type { PrepareContext } from '../../reload/prepare-context.ts';
import { orFault } from '../../reload/read-json.ts';
import type { Reader } from '../../reload/recorder.ts';
import type { LoadedJob } from '../../reload/tasks.ts';
import { isFromBase } from '../base-pack.ts';
import { blockEntitySheet } from '../block-entities/listener.ts';
import { EMISSIVES } from '../emissive/listener.ts';
import { BUILT_IN_ARMOUR } from '../equipment/asset.ts';
import { parseMetadata } from '../image/metadata.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { texturesListener } from '../textures/listener.ts';
import type { SheetSize } from './boxes.ts';
import type { EntityRenderers } from './entities.ts';
import { skinsFor } from './skins.ts';
import { type Survey, surveyTextures } from './survey.ts';

const entityTasks = {
  /** Each job is the `.mcmeta` of a villager's clothes. */
  readHats: (jobs: readonly LoadedJob[]) =>
    jobs.map(({ files: [metadata] }) =>
      orFault(() => {
        const hat = parseMetadata(metadata, 'entity/invalid-metadata').optional('villager')?.optional('hat');
        return { hat: hat?.oneOf(['none', 'partial', 'full'] as const) };
      }),
    ),
};
type Tasks = typeof entityTasks & typeof imageTasks;

const CLOTHES = ['villager', 'zombie_villager'].flatMap((mob) => [`${mob}/type`, `${mob}/profession`]);
const ARMOUR: SheetSize = [64, 32];
const NO_SHEETS = new Map<string, SheetSize>();

async function loadHats(context: PrepareContext<Tasks>): Promise<EntityRenderers['hats']> {
  const clothes = await context.memo('clothes', [], (reader) => {
    const files = CLOTHES.flatMap((folder) => reader.list(`textures/entity/${folder}`, '.png'));
    return LayeredMap.of(new Map(files.map((file) => [file, file])));
  });
  return context.table({
    name: 'hats',
    rows: clothes,
    equals: Object.is,
    async compute(rows) {
      const files = rows.map((row) => row.get(row.key)?.metadata);
      const present = files.filter((file) => file !== undefined);
      const results = (await context.runOnEach('readHats', present)).values();
      return files.map((file, at) => {
        const result = file && results.next().value;
        if (!file || !result || !('fault' in result)) return result && 'hat' in result ? result.hat : undefined;
        // Bad syntax was reported with the texture.
        if (result.fault.code.startsWith('entity/')) rows[at].report(problemAt(file, result.fault));
        return undefined;
      });
    },
  });
}

function hasOwnTextures(reader: Reader): boolean {
  return reader.list('textures/entity', '.png').some((id) => !isFromBase(reader.get(id) ?? { pack: '', path: '' }));
}

async function loadSheets(resourceFormat: number): Promise<ReadonlyMap<string, SheetSize>> {
  const sheets = new Map((await import('./mobs/sheets.ts')).sheetsFor(resourceFormat));
  const builtIn = rulesFor(resourceFormat).equipmentAssets ? [] : BUILT_IN_ARMOUR.values();
  for (const { layers } of builtIn) {
    for (const { file, type } of layers) sheets.set(file, sheets.get(type) as SheetSize);
  }
  return sheets;
}

/** Trims, and the armour of older versions, lie outside `textures/entity`. */
async function surveyArmour(context: PrepareContext<Tasks>, sizes: Survey['sizes']): Promise<void> {
  const { equipmentAssets } = rulesFor(context.shared.get(ASSET_SETTINGS).resourceFormat);
  const folders = equipmentAssets
    ? [{ folder: 'textures/trims/entity/humanoid' }, { folder: 'textures/trims/entity/humanoid_leggings' }]
    : [{ folder: 'textures/trims/models/armor' }, { folder: 'textures/models/armor', sizes }];
  await Promise.all(
    folders.map((each) =>
      surveyTextures(context, { ...each, codePrefix: 'entity', inputs: [], sheetOf: () => ARMOUR }),
    ),
  );
}

/** Geometry is built in, but differs by version. Its table is loaded only to judge a pack's own textures. */
export const entityRenderersListener: AssetListener<EntityRenderers, Tasks> = {
  name: 'entity renderers',
  needs: [texturesListener],
  claims: [{ files: 'textures/entity/*.png' }],
  scene: async (file, _, search) => (await search.worn(file)) ?? search.look(file),
  tasks: entityTasks,
  async prepare(context) {
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const isJudging = await context.memo('has own textures', [], hasOwnTextures);
    const sheets = await context.memo('layouts', [resourceFormat, isJudging], () =>
      isJudging ? loadSheets(resourceFormat) : NO_SHEETS,
    );
    const { sizes } = await context.valueOf(texturesListener);
    const emissives = (await context.shared.find(EMISSIVES)?.promise)?.found;
    await surveyArmour(context, sizes);
    await surveyTextures(context, {
      folder: 'textures/entity',
      codePrefix: 'entity',
      inputs: [sheets, emissives],
      sizes,
      sheetOf(file, path) {
        if (blockEntitySheet(path)) return undefined;
        return (
          sheets.get(emissives?.baseOf(file) ?? file) ??
          sheets.get(/^equipment\/([^/]+)\//.exec(path)?.[1] ?? '') ??
          'not previewed'
        );
      },
    });
    const hats = await loadHats(context);
    return context.memo('renderers', [resourceFormat, hats], () => ({
      resourceFormat,
      hats,
      skins: skinsFor(resourceFormat),
    }));
  },
};
