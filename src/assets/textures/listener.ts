import type { LayeredMap } from '../../core/layered-map.ts';
import { skinFiles } from '../entities/skins.ts';
import type { imageTasks } from '../image/tasks.ts';
import type { AssetListener, Claim } from '../listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import { loadTextures, type PlainTexture } from './plain-textures.ts';

function notShown(folder: string, reason: string): Claim {
  return { files: `minecraft:textures/${folder}/*.png`, notPreviewed: { code: 'texture/not-previewed', reason } };
}

/** The textures that the game's own code names, and that are in no atlas. */
export const texturesListener: AssetListener<LayeredMap<PlainTexture>, typeof imageTasks> = {
  name: 'textures',
  claims: [
    { files: 'minecraft:textures/misc/enchanted_glint*.png' },
    notShown('gui', "of the game's screens, Restitch draws only the HUD, from textures/gui/sprites."),
    notShown('misc', 'of these textures, Restitch draws only the enchantment glint.'),
    notShown('environment', 'Restitch has no weather and no End.'),
    notShown('map', 'Restitch draws no maps.'),
  ],
  prepare: (context) => loadTextures(context, skinFiles(context.shared.get(ASSET_SETTINGS).resourceFormat)),
};
