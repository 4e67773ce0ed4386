import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import type { Generation } from '../../reload/reload.ts';
import type { Snapshot } from '../../resources/snapshot.ts';
import type { Atlases, AtlasId } from '../atlases/atlas.ts';
import { fileOfRecipe, type Recipe } from '../atlases/recipe.ts';
import type { PreparedItems } from '../items/prepared.ts';
import type { LoadedBlockstate } from '../models/load-files.ts';
import type { ModelFile } from '../models/model.ts';

/** What a committed reload has parsed. */
export interface LoadedAssets {
  readonly snapshot: Snapshot;
  readonly resourceFormat: number;
  readonly atlases: Atlases;
  readonly models: LayeredMap<ModelFile>;
  /** By the name that the version gives each block. */
  readonly blockstates: LayeredMap<LoadedBlockstate>;
  readonly items: PreparedItems;
  /** The image that a sprite is made from, which an atlas source may have named otherwise. */
  fileOfSprite(atlas: AtlasId, sprite: Id): Id | undefined;
}

/** Taken from the listeners' caches, so that a reload need publish nothing for a panel that may never open. */
export function loadedAssetsOf({ snapshot, caches }: Generation): LoadedAssets {
  const [atlases, models] = [caches.get('atlases'), caches.get('models')];
  const items = models?.memos.get('items')?.value as PreparedItems;
  return {
    snapshot,
    resourceFormat: items.resourceFormat,
    atlases: atlases?.memos.get('atlases')?.value as Atlases,
    models: models?.tables.get('models')?.values as LayeredMap<ModelFile>,
    blockstates: models?.tables.get('blockstates')?.values as LayeredMap<LoadedBlockstate>,
    items,
    fileOfSprite(atlas, sprite) {
      const recipe = (atlases?.memos.get(`${atlas} recipes`)?.value as LayeredMap<Recipe> | undefined)?.get(sprite);
      return recipe ? fileOfRecipe(recipe) : undefined;
    },
  };
}
