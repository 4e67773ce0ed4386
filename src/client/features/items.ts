import type { BlockModels } from '../../assets/models/baked.ts';
import { BLOCKS } from '../../core/blocks/registry.ts';
import type { Listener, Staged } from '../../reload/listener.ts';
import { renderListeners } from '../../render/listeners.ts';
import type { Feature, FeatureParts } from './feature.ts';

export function startItems({ model, view }: FeatureParts): Feature {
  const { models } = renderListeners(view.renderer);
  const offeringBlocks: Listener = {
    ...models,
    stage(value, context) {
      const staged = models.stage(value, context) as Staged;
      return {
        commit() {
          staged.commit();
          model.blocks.set(BLOCKS.map(({ name }) => name).filter((name) => (value as BlockModels).hasModel(name)));
        },
      };
    },
  };
  return { listeners: { models: offeringBlocks } };
}
