import { type Deferred, deferred } from '../../core/deferred.ts';
import type { Id } from '../../core/identifier.ts';
import { LayeredMap } from '../../core/layered-map.ts';
import { forEachSliced } from '../../core/time-slice.ts';
import type { Preparer } from '../../reload/listener.ts';
import { stateKey } from '../../reload/shared-state.ts';
import { BLOCKS_ATLAS, ITEMS_ATLAS, PENDING_STITCH } from '../atlases/atlas.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { looksTheSame } from './appearance.ts';
import { type BlockModels, PENDING_MODELS } from './baked.ts';
import { LazyBlockModels } from './block-models.ts';
import { type ModelsContext, reportBlames } from './findings.ts';
import { gatherBlames } from './gather-blames.ts';
import { type LoadedBlockstate, loadBlockstates, loadModels } from './load-files.ts';
import { type ModelSources, type ResolvedModel, resolveModel } from './resolve-model.ts';
import type { modelTasks } from './tasks.ts';

const PROMISED_MODELS = stateKey<Deferred<BlockModels>>('promised models');

export const modelsPreparer: Preparer<BlockModels, typeof modelTasks> = {
  name: 'models',
  share(shared) {
    const promised = deferred<BlockModels>();
    shared.set(PROMISED_MODELS, promised).set(PENDING_MODELS, promised.promise);
  },
  prepare(context) {
    const models = prepareModels(context);
    context.shared.get(PROMISED_MODELS).resolve(models);
    return models;
  },
};

async function prepareModels(context: ModelsContext): Promise<BlockModels> {
  const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
  const stitch = context.shared.get(PENDING_STITCH);
  const [blockstates, models, blockSprites, itemSprites] = await Promise.all([
    loadBlockstates(context, resourceFormat),
    loadModels(context, resourceFormat),
    stitch[BLOCKS_ATLAS],
    stitch[ITEMS_ATLAS],
  ]);
  const resolved = await resolveUsedModels(context, blockstates, { models, blockSprites, itemSprites });

  // These two hold only what shows, so an edit that changes no look stops here.
  const [packedRules, appearances] = await Promise.all([
    context.table({ name: 'rules', rows: blockstates, compute: async (rows) => rows.map(({ input }) => input.packed) }),
    context.table({
      name: 'appearances',
      rows: resolved,
      compute: async (rows) => rows.map(({ input }) => input.appearance),
      equals: looksTheSame,
    }),
    reportBlames(context, [blockstates, models, resolved], () => gatherBlames(blockstates, models, resolved)),
  ]);
  return context.memo<LazyBlockModels>(
    'block models',
    [packedRules, appearances, resourceFormat],
    (_, previous) => new LazyBlockModels({ packedRules, appearances, resourceFormat }, previous),
  );
}

async function resolveUsedModels(
  context: ModelsContext,
  blockstates: LayeredMap<LoadedBlockstate>,
  sources: ModelSources,
): Promise<LayeredMap<ResolvedModel>> {
  const used = await context.memo('used models', [blockstates], async () => {
    const ids = new Map<Id, true>();
    await forEachSliced(blockstates.values(), ({ mentions }) => {
      for (const { model } of mentions) ids.set(model, true);
    });
    return LayeredMap.of(ids);
  });
  return context.table({
    name: 'resolved',
    rows: used,
    sources,
    async compute(rows) {
      const resolved: ResolvedModel[] = [];
      await forEachSliced(rows, (row) => resolved.push(resolveModel(row)));
      return resolved;
    },
  });
}
