import { type Atlas, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { COLORMAP_NAMES, type Colormaps } from '../colormaps/colormap.ts';
import { colormapListeners } from '../colormaps/listener.ts';
import type { AssetListener } from '../listener.ts';
import type { BlockModels } from '../models/baked.ts';
import { modelsListener } from '../models/listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';

/** All that the terrain's meshes are made from. */
export interface LevelAssets {
  readonly atlas: Atlas;
  readonly models: BlockModels;
  readonly colormaps: Colormaps;
  /** Of the base, whose rules apply. */
  readonly resourceFormat: number;
}

export const levelListener: AssetListener<LevelAssets> = {
  name: 'level',
  needs: [atlasesListener, modelsListener, ...Object.values(colormapListeners)],
  claims: [],
  async prepare(context) {
    const [grass, foliage, dry_foliage] = await Promise.all(
      COLORMAP_NAMES.map((name) => context.valueOf(colormapListeners[name])),
    );
    return {
      atlas: (await context.valueOf(atlasesListener))[BLOCKS_ATLAS],
      models: (await context.valueOf(modelsListener)).blocks,
      colormaps: { grass, foliage, dry_foliage },
      resourceFormat: context.shared.get(ASSET_SETTINGS).resourceFormat,
    };
  },
};
