import { languagesPreparer } from '../assets/languages/preparer.ts';
import { type Listener, listenerOf, swapping } from '../reload/listener.ts';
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
  return [languages, textures, shaders, atlases, grass, foliage, dry_foliage, models, level];
}
