import type { LayeredMap } from '../../core/layered-map.ts';
import type { Loaded } from '../../reload/reload.ts';
import type { Atlases } from '../atlases/atlas.ts';
import { atlasesListener } from '../atlases/listener.ts';
import type { LoadedDefinition } from '../items/load-definitions.ts';
import type { ResolvedItemModel } from '../items/resolve-item-model.ts';
import type { BlockModels } from './baked.ts';
import type { LoadedBlockstate } from './load-files.ts';
import type { ModelFile } from './model.ts';

/** Every item, not yet baked. */
export interface PreparedItems {
  readonly definitions: LayeredMap<LoadedDefinition>;
  /** Those that the definitions name. */
  readonly models: Pick<LayeredMap<ResolvedItemModel>, 'get'>;
  readonly resourceFormat: number;
}

/** Each part is the very same object as in the last reload, when nothing in it changed. */
export interface Models {
  readonly resourceFormat: number;
  readonly blocks: BlockModels;
  readonly items: PreparedItems;
  readonly models: LayeredMap<ModelFile>;
  /** By the name that the version gives each block. */
  readonly blockstates: LayeredMap<LoadedBlockstate>;
}

/** The models with what they are traced through. */
export type ModelAssets = Models & Loaded & { readonly atlases: Atlases };

export function modelAssetsOf(models: Models, loaded: Loaded): ModelAssets {
  return { ...loaded, ...models, atlases: loaded.valueOf(atlasesListener) };
}
