import { modelsListener } from '../../assets/models/listener.ts';
import { modelAssetsOf } from '../../assets/models/model-assets.ts';
import type { SceneSources } from '../../authoring/scenes/find/sources.ts';
import { sameItems } from '../../reload/recorder.ts';
import type { GameScreens } from '../../ui/game-screens/state.ts';
import { surfaceOf } from '../../ui/hud/gui/surface.ts';
import type { Parts } from '../features/feature.ts';
import { readText } from './pack-files.ts';

/** Gives the very same sources while the packs and the window stay, since what is found is kept with them. */
export function followSources(
  { library, kit, notifier }: Parts<'library' | 'kit' | 'notifier'>,
  screens: GameScreens,
): (earlier: SceneSources['earlier']) => SceneSources {
  let sources: SceneSources | undefined;
  let madeFrom: readonly unknown[] = [];
  return (earlier) => {
    const generation = library.loaded?.generation;
    const [surface, screenAssets] = [surfaceOf(kit, notifier.strings.get()), screens.assets.get()];
    const entities = screenAssets?.entities;
    if (!generation || !surface || !entities) throw new Error('No packs are loaded.');
    const inputs = [generation, screenAssets, surface.glyphOf, surface.lookup, surface.width, surface.height, earlier];
    if (sources && sameItems(inputs, madeFrom)) return sources;
    madeFrom = inputs;
    const assets = modelAssetsOf(generation.valueOf(modelsListener), generation);
    sources = { assets, entities, surface, screenAssets, earlier, readText: (file) => readText(library, file) };
    return sources;
  };
}
