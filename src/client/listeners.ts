import { languagesPreparer } from '../assets/languages/preparer.ts';
import type { BlockModels } from '../assets/models/baked.ts';
import { BLOCKS } from '../core/blocks/registry.ts';
import { type Listener, listenerOf, type Staged, swapping } from '../reload/listener.ts';
import { renderListeners } from '../render/listeners.ts';
import type { Renderer } from '../render/renderer.ts';
import type { UiModel } from '../ui/model.ts';

/** In the game's apply order. */
export function clientListeners(renderer: Renderer, model: UiModel): Listener[] {
  const { textures, shaders, atlases, grass, foliage, dry_foliage, models, level } = renderListeners(renderer);
  const languages = listenerOf(
    languagesPreparer,
    swapping((language) => model.strings.set(language.lookup)),
  );
  return [languages, textures, shaders, atlases, grass, foliage, dry_foliage, offeringBlocks(models, model), level];
}

/** Each commit lists the blocks that the stack can show, which also has their icons drawn again. */
function offeringBlocks(models: Listener, model: UiModel): Listener {
  return {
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
}
