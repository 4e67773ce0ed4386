import { type Atlas, BLOCKS_ATLAS } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import { COLORMAP_NAMES, type Colormaps } from '../colormaps/colormap.ts';
import { colormapListeners } from '../colormaps/listener.ts';
import { connectedListener } from '../connected/listener.ts';
import { emissiveListener } from '../emissive/listener.ts';
import type { AssetListener } from '../listener.ts';
import type { BlockModels } from '../models/baked.ts';
import { modelsListener } from '../models/listener.ts';
import { ASSET_SETTINGS } from '../settings.ts';
import type { Retexturing } from './retexturing.ts';

/** All that the terrain's meshes are made from. */
export interface LevelAssets {
  readonly atlas: Atlas;
  readonly models: BlockModels;
  readonly colormaps: Colormaps;
  /** Of the base, whose rules apply. */
  readonly resourceFormat: number;
  /** Unset without connected or emissive textures. */
  readonly retexturing?: Retexturing;
}

export const levelListener: AssetListener<LevelAssets> = {
  name: 'level',
  needs: [connectedListener, emissiveListener, atlasesListener, modelsListener, ...Object.values(colormapListeners)],
  claims: [],
  async prepare(context) {
    const [grass, foliage, dry_foliage] = await Promise.all(
      COLORMAP_NAMES.map((name) => context.valueOf(colormapListeners[name])),
    );
    const { resourceFormat } = context.shared.get(ASSET_SETTINGS);
    const connected = (await context.valueOf(connectedListener)).shown;
    const emissives = (await context.valueOf(emissiveListener)).shown;
    const retexturing = await context.memo('retexturing', [connected, emissives, resourceFormat], async () =>
      connected || emissives
        ? new (await import('./retexturing.ts')).Retexturing(connected?.rules ?? [], emissives, resourceFormat)
        : undefined,
    );
    return {
      retexturing,
      atlas: (await context.valueOf(atlasesListener))[BLOCKS_ATLAS],
      models: (await context.valueOf(modelsListener)).blocks,
      colormaps: { grass, foliage, dry_foliage },
      resourceFormat,
    };
  },
};
