import { startAuthor } from './author.ts';
import { startDataPacks } from './data-packs.ts';
import { startEffects } from './effects.ts';
import { startEntities } from './entities.ts';
import type { Feature, FeatureParts } from './feature.ts';
import { startGui } from './gui.ts';
import { startItems } from './items.ts';
import { startPushedPacks } from './pushed-packs.ts';
import { startScenes } from './scenes.ts';
import { startSounds } from './sounds.ts';

export function startFeatures(parts: FeatureParts): Feature[] {
  const starters = [
    startItems,
    startGui,
    startEntities,
    // After the entities, so that the ears follow a third-person camera.
    startSounds,
    startEffects,
    startDataPacks,
    startPushedPacks,
    startScenes,
    startAuthor,
  ];
  return starters.map((start) => start(parts));
}
