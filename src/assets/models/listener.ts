import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor } from '../../core/version-rules.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, PENDING_STITCH } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { ATLAS_SOURCES } from '../atlases/shared-sources.ts';
import { loadDefinitions } from '../items/load-definitions.ts';
import { resolveItemModel } from '../items/resolve-item-model.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { looksTheSame } from './appearance.ts';
import { lacksSprites } from './atlas-faults.ts';
import type { LazyBlockModels } from './block-models.ts';
import { type ModelsContext, reportBlames } from './findings.ts';
import { gatherBlames } from './gather-blames.ts';
import { ignoredTints } from './ignored-tints.ts';
import { allOf, packsModels, whatPacksReach } from './judged-files.ts';
import { loadBlockstates, loadModels } from './load-files.ts';
import { type Models, modelAssetsOf } from './model-assets.ts';
import { resolvedAtFirstUse, trustIn } from './put-off.ts';
import { type ModelSources, type Resolve, resolveModel } from './resolve-model.ts';
import { modelTasks } from './tasks.ts';
import type { ModelUser } from './texture-trace.ts';
import { itemFiles, modelReferences } from './users.ts';

export const modelsListener: AssetListener<Models, typeof modelTasks> = {
  name: 'models',
  needs: [atlasesListener],
  claims: [
    { files: 'blockstates/*.json', merged: true },
    { files: 'items/*.json' },
    { files: 'models/*.json', byReference: true },
  ],
  scene: (file, _, search) => search.model(file),
  tasks: modelTasks,
  prepare: prepareModels,
  references: (models, loaded) => modelReferences(modelAssetsOf(models, loaded)),
  galleries: (models, loaded) => ({ items: () => itemFiles(modelAssetsOf(models, loaded)) }),
};

async function prepareModels(context: ModelsContext): Promise<Models> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const rules = rulesFor(resourceFormat);
  const stitch = context.shared.get(PENDING_STITCH);
  const given = trustIn(context, rules);
  const loadingModels = loadModels(context, resourceFormat, given);
  const loadingOwn = loadingModels.then((models) => packsModels(context, models));
  const loadingBlockstates = loadBlockstates(context, resourceFormat, given);
  // The workers parse these while the blocks' models are resolved here. A failure is met where they are awaited.
  const loadingDefinitions = loadDefinitions(context, loadingModels, loadingOwn, resourceFormat, given);
  loadingDefinitions.catch(() => {});
  const [blockstates, models, narrowed, blockSprites, itemSprites] = await Promise.all([
    loadingBlockstates,
    loadingModels,
    loadingOwn.then(async (own) => given && whatPacksReach(context, await loadingModels, own)),
    stitch[BLOCKS_ATLAS],
    stitch[ITEMS_ATLAS],
  ]);
  const sources = { models, blockSprites, itemSprites, atlasSources: context.shared.get(ATLAS_SOURCES) };
  const trust = given && !lacksSprites(await context.valueOf(atlasesListener)) ? given : undefined;
  const picked = (trust && narrowed) ?? allOf(models);
  // Where some models are resolved at first use, all that they are resolved from is an input.
  const putOffInputs = trust ? Object.values(sources) : [];

  const judgedBlocks = await picked.blockstates(blockstates);
  const resolved = await resolveUsedModels(context, 'block', judgedBlocks, sources, resolveModel);
  const definitions = await loadingDefinitions;
  const judgedItems = await picked.definitions(definitions);
  const itemModels = await resolveUsedModels(context, 'item', judgedItems, sources, resolveItemModel);
  const items = await context.memo('items', [definitions, itemModels, ...putOffInputs], () => ({
    definitions,
    models: trust ? resolvedAtFirstUse(sources, resolveItemModel, rules, trust, itemModels) : itemModels,
    resourceFormat,
  }));

  const judged = {
    blockstates: judgedBlocks,
    items: judgedItems,
    models: picked.models,
    blockModels: resolved,
    itemModels,
  };
  // These two hold only what shows, so an edit that changes no look stops here.
  const [packedRules, appearances] = await Promise.all([
    context.table({
      name: 'rules',
      rows: judgedBlocks,
      compute: async (rows) => rows.map(({ input }) => input.packed),
    }),
    context.table({
      name: 'appearances',
      rows: resolved,
      compute: async (rows) => rows.map(({ input }) => input.appearance),
      equals: looksTheSame,
    }),
    reportBlames(context, Object.values(judged), async () => {
      const blames = await gatherBlames(judged);
      return rules.exactTintIndex ? blames.concat(ignoredTints(judgedBlocks, resolved)) : blames;
    }),
  ]);
  const blocks = await context.memo<LazyBlockModels>(
    'block models',
    [packedRules, appearances, resourceFormat, trust && blockstates, ...putOffInputs],
    async (_, previous) => {
      // With it come the blocks' shapes, which the workers and most checks need not work out.
      const { LazyBlockModels } = await import('./block-models.ts');
      const all = trust ? resolvedAtFirstUse(sources, resolveModel, rules, trust, resolved) : resolved;
      return new LazyBlockModels({ blockstates, resolved: all, resourceFormat }, previous);
    },
  );
  return { resourceFormat, blocks, items, models, blockstates };
}

async function resolveUsedModels<Resolved>(
  context: ModelsContext,
  kind: 'block' | 'item',
  users: LayeredMap<ModelUser>,
  sources: ModelSources,
  resolve: Resolve<Resolved>,
): Promise<LayeredMap<Resolved>> {
  const used = await context.memo(`used ${kind} models`, [users], async () => {
    const ids = new Map<Id, true>();
    await forEachSliced(users.values(), ({ mentions }) => {
      for (const { model } of mentions) ids.set(model, true);
    });
    return LayeredMap.of(ids);
  });
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  return context.table({
    name: `resolved ${kind} models`,
    rows: used,
    inputs: [resourceFormat],
    sources,
    async compute(rows) {
      const resolved: Resolved[] = [];
      const rules = rulesFor(resourceFormat);
      await forEachSliced(rows, (row) => resolved.push(resolve(row, rules)));
      return resolved;
    },
  });
}
