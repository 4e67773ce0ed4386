import { withAdvice } from '../assets/advice/advice.ts';
import { type Atlases, BLOCKS_ATLAS } from '../assets/atlases/atlas.ts';
import { GPU_HAS_ROOM } from '../assets/atlases/fit-gpu.ts';
import { atlasesPreparer } from '../assets/atlases/preparer.ts';
import { COLORMAP_NAMES, type Colormap, type ColormapName } from '../assets/colormaps/colormap.ts';
import { colormapPreparer } from '../assets/colormaps/preparer.ts';
import type { BlockModels } from '../assets/models/baked.ts';
import { modelsPreparer } from '../assets/models/preparer.ts';
import { shadersPreparer } from '../assets/shaders/preparer.ts';
import { texturesPreparer } from '../assets/textures/preparer.ts';
import { type Listener, listenerOf, type StageContext, type Staged } from '../reload/listener.ts';
import { type SharedState, type StateKey, stateKey } from '../reload/shared-state.ts';
import type { LevelAssets } from './level/looks.ts';
import type { Renderer } from './renderer.ts';

export type RenderListeners = Readonly<
  Record<'textures' | 'shaders' | 'atlases' | ColormapName | 'models' | 'level', Listener>
>;

// Each stage leaves its value under one of these, for the level's stage, which comes after them all.
const ATLASES = stateKey<Atlases>('staged atlases');
const MODELS = stateKey<BlockModels>('staged models');
const COLORMAPS: Readonly<Record<ColormapName, StateKey<Colormap>>> = {
  grass: stateKey('staged grass'),
  foliage: stateKey('staged foliage'),
  dry_foliage: stateKey('staged dry foliage'),
};

/** The listeners that change what is drawn. Register `level` after the atlases, the colormaps and the models. */
export function renderListeners(renderer: Renderer): RenderListeners {
  const { resources } = renderer;
  const colormap = (name: ColormapName): Listener => listenerOf(colormapPreparer(name), handingOver(COLORMAPS[name]));
  const share = (shared: SharedState): void => {
    atlasesPreparer.share?.(shared.set(GPU_HAS_ROOM, (layout) => resources.atlases.hasRoom(layout)));
  };
  return {
    textures: listenerOf(
      texturesPreparer(() => resources.textureUsers.flatMap((files) => [...files()])),
      (textures) => resources.stageTextures(textures),
    ),
    shaders: listenerOf(shadersPreparer, (sources) => resources.stageShaders(sources)),
    atlases: listenerOf(withAdvice({ ...atlasesPreparer, share }), (atlases, { shared }) => {
      shared.set(ATLASES, atlases);
      return resources.stageAtlases(atlases);
    }),
    grass: colormap('grass'),
    foliage: colormap('foliage'),
    dry_foliage: colormap('dry_foliage'),
    models: listenerOf(modelsPreparer, handingOver(MODELS)),
    level: listenerOf({ name: 'level', prepare: async () => undefined }, (_, { shared, work }) =>
      renderer.stageLevel(levelAssetsIn(shared), work),
    ),
  };
}

function handingOver<Value>(key: StateKey<Value>): (value: Value, context: StageContext) => Staged {
  return (value, { shared }) => {
    shared.set(key, value);
    return { commit: () => {} };
  };
}

/** For the stage of the models, or a later one. */
export function itemAssetsIn(shared: SharedState): { atlases: Atlases; blocks: BlockModels; grass: Colormap } {
  return { atlases: shared.get(ATLASES), blocks: shared.get(MODELS), grass: shared.get(COLORMAPS.grass) };
}

function levelAssetsIn(shared: SharedState): LevelAssets {
  const [grass, foliage, dry_foliage] = COLORMAP_NAMES.map((name) => shared.get(COLORMAPS[name]));
  const atlas = shared.get(ATLASES)[BLOCKS_ATLAS];
  return { atlas, models: shared.get(MODELS), colormaps: { grass, foliage, dry_foliage } };
}
