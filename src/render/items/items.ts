import { atlasesListener } from '../../assets/atlases/listener.ts';
import { colormapListeners } from '../../assets/colormaps/listener.ts';
import { ItemModels } from '../../assets/items/item-models.ts';
import { modelsListener } from '../../assets/models/listener.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';

/** The items of the last reload. */
export interface Items {
  /** The same object until an item may look different. */
  models(): ItemModels | undefined;
}

export function followItems(assets: LiveValues): Items {
  let models: ItemModels | undefined;
  let committed: readonly unknown[] = [];

  assets.onCommit(modelsListener, ({ blocks, items }) => {
    const [atlases, grass] = [assets.get(atlasesListener), assets.get(colormapListeners.grass)];
    const inputs = [atlases, blocks, grass, items];
    if (atlases && grass && !sameItems(committed, inputs)) models = new ItemModels({ atlases, blocks, grass, items });
    committed = inputs;
  });

  return { models: () => models };
}
