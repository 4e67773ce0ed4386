import { BLOCKS_ATLAS } from '../../assets/atlases/atlas.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { piecesOfQuads } from '../../assets/items/pieces.ts';
import { WHITE } from '../../assets/items/tints.ts';
import { MISSING_CUBE } from '../../assets/models/appearance.ts';
import { bakeModel } from '../../assets/models/bake-model.ts';
import { blockCatalogOf } from '../../assets/models/block-catalog.ts';
import type { ModelAssets } from '../../assets/models/model-assets.ts';
import { VANILLA } from '../../core/built-in.ts';
import { blocksBetween } from '../../world/coordinates.ts';
import { moddedPieces } from '../scenes/modded-blocks.ts';
import type { Scene } from '../scenes/scene.ts';
import type { StagedScene } from '../scenes/stage-scene.ts';

/** Whether a reload was made without the top pack. The key may be up again by the time that it ends. */
export function isCompared(selection: readonly string[], { snapshot }: Pick<ModelAssets, 'snapshot'>): boolean {
  const top = selection.findLast((id) => id !== VANILLA);
  return top !== undefined && !snapshot.packIds.includes(top);
}

/** The very same scene. Only a mod's blocks hold anything of the packs, and one that these lack is the missing cube. */
export async function withOtherPacks(
  staged: StagedScene,
  { blocks = [] }: Pick<Scene, 'blocks'>,
  assets: ModelAssets,
): Promise<StagedScene> {
  const piecesOf = moddedPieces(await blockCatalogOf(assets), assets);
  const missing = piecesOfQuads(bakeModel(MISSING_CUBE, 0).quads, BLOCKS_ATLAS, () => WHITE);
  function lookOf(name: string): Piece[] {
    try {
      return piecesOf(name) ?? missing;
    } catch {
      // The other packs give the block other properties.
      return missing;
    }
  }
  const blockEntities = new Map(staged.blockEntities);
  for (const { state, at, to = at } of blocks) {
    let pieces: Piece[] | undefined;
    for (const block of blocksBetween(at, to)) {
      const entity = blockEntities.get(block.join());
      if (!entity?.pieces) continue;
      pieces ??= lookOf(state);
      blockEntities.set(block.join(), { ...entity, pieces });
    }
  }
  return { ...staged, blockEntities };
}
