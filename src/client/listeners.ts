import { languagesPreparer } from '../assets/languages/preparer.ts';
import { type Listener, listenerOf, swapping } from '../reload/listener.ts';
import { renderListeners } from '../render/listeners.ts';
import type { Renderer } from '../render/renderer.ts';
import type { UiModel } from '../ui/model.ts';
import type { Feature } from './features/feature.ts';

/** The game's apply order. */
const LISTENER_NAMES = [
  'languages',
  'textures',
  'shaders',
  'sounds',
  'atlases',
  'fonts',
  'grass',
  'foliage',
  'dry_foliage',
  'models',
  'equipment',
  'palettes',
  'entity_renderers',
  'block_entity_renderers',
  'particles',
  'game_renderer',
  'level',
  'clouds',
  'gpu_warnlist',
  'notifications',
  'splashes',
  'waypoint_styles',
] as const;
export type ListenerName = (typeof LISTENER_NAMES)[number];

export function clientListeners(renderer: Renderer, model: UiModel, features: readonly Feature[]): Listener[] {
  const languages = listenerOf(
    languagesPreparer,
    swapping((language) => model.strings.set(language.lookup)),
  );
  const byName: Record<ListenerName, Listener> = Object.assign(
    { languages, ...renderListeners(renderer) },
    ...features.map((feature) => feature.listeners),
  );
  return LISTENER_NAMES.map((name) => byName[name]);
}
