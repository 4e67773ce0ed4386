import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import { rulesFor, type VersionRules } from '../../core/version-rules.ts';
import type { Row } from '../../reload/table.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, PENDING_STITCH } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { ATLAS_SOURCES } from '../atlases/shared-sources.ts';
import { loadDefinitions } from '../items/load-definitions.ts';
import { resolveItemModel } from '../items/resolve-item-model.ts';
import type { AssetListener } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { looksTheSame } from './appearance.ts';
import { LazyBlockModels } from './block-models.ts';
import { type ModelsContext, reportBlames } from './findings.ts';
import { gatherBlames } from './gather-blames.ts';
import { ignoredTints } from './ignored-tints.ts';
import { loadBlockstates, loadModels } from './load-files.ts';
import { type Models, modelAssetsOf } from './model-assets.ts';
import { type ModelSources, resolveModel } from './resolve-model.ts';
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
  const loadingModels = loadModels(context, resourceFormat);
  const loadingBlockstates = loadBlockstates(context, resourceFormat);
  // The workers parse these while the blocks' models are resolved here. A failure is met where they are awaited.
  const loadingDefinitions = loadDefinitions(context, loadingModels, resourceFormat);
  loadingDefinitions.catch(() => {});
  const [blockstates, models, blockSprites, itemSprites] = await Promise.all([
    loadingBlockstates,
    loadingModels,
    stitch[BLOCKS_ATLAS],
    stitch[ITEMS_ATLAS],
  ]);
  const sources = { models, blockSprites, itemSprites, atlasSources: context.shared.get(ATLAS_SOURCES) };
  const resolved = await resolveUsedModels(context, 'block', blockstates, sources, resolveModel);
  const definitions = await loadingDefinitions;
  const itemModels = await resolveUsedModels(context, 'item', definitions, sources, resolveItemModel);
  const items = await context.memo('items', [definitions, itemModels], () => ({
    definitions,
    models: itemModels,
    resourceFormat,
  }));

  // These two hold only what shows, so an edit that changes no look stops here.
  const [packedRules, appearances] = await Promise.all([
    context.table({ name: 'rules', rows: blockstates, compute: async (rows) => rows.map(({ input }) => input.packed) }),
    context.table({
      name: 'appearances',
      rows: resolved,
      compute: async (rows) => rows.map(({ input }) => input.appearance),
      equals: looksTheSame,
    }),
    reportBlames(context, [blockstates, models, resolved, items], async () => {
      const blames = await gatherBlames({ blockstates, items: definitions, models, blockModels: resolved, itemModels });
      return rules.exactTintIndex ? blames.concat(ignoredTints(blockstates, resolved)) : blames;
    }),
  ]);
  const blocks = await context.memo<LazyBlockModels>(
    'block models',
    [packedRules, appearances, resourceFormat],
    (_, previous) => new LazyBlockModels({ packedRules, appearances, resourceFormat }, previous),
  );
  return { resourceFormat, blocks, items, models, blockstates };
}

type Resolve<Resolved> = (row: Row<unknown, ModelSources>, rules: VersionRules) => Resolved;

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
