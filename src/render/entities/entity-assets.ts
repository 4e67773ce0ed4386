import type { BlockEntityTextures } from '../../assets/entities/block-entities.ts';
import { blockPieces as blockEntityPieces } from '../../assets/entities/blocks.ts';
import type { EntityAssets, Registries } from '../../assets/entities/entities.ts';
import { entityRenderersListener } from '../../assets/entities/entity-listener.ts';
import { blockEntityRenderersListener } from '../../assets/entities/listeners.ts';
import type { Piece } from '../../assets/entities/piece.ts';
import { EquipmentLayers } from '../../assets/equipment/equipment-layers.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import type { ItemAssets, ItemModels } from '../../assets/items/item-models.ts';
import { blockPieces } from '../../assets/items/pieces.ts';
import { palettesListener } from '../../assets/palettes/listener.ts';
import { texturesListener } from '../../assets/textures/listener.ts';
import type { StateId } from '../../core/blocks/registry.ts';
import { FLAGS, INVISIBLE } from '../../core/blocks/traits.ts';
import type { Id } from '../../core/identifier.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';

const NO_REGISTRIES: Registries = {};

function piecesOfBlock(state: StateId, { blocks, atlases, grass }: ItemAssets, textures: BlockEntityTextures): Piece[] {
  const builtIn = blockEntityPieces(state, undefined, textures);
  const hasFaces = blocks.forState(state).parts.some(({ models }) => models[0].quads.length > 0);
  if (FLAGS[state] & INVISIBLE || (builtIn.length > 0 && !hasFaces)) return builtIn;
  return [...blockPieces(state, blocks, atlases, grass), ...builtIn];
}

/** Gives the very same assets until an entity may look different, which a repainted texture does not make it. */
export function followEntityAssets(
  values: LiveValues,
  itemModels: () => ItemModels | undefined,
): (registries?: Registries) => EntityAssets | undefined {
  let assets: EntityAssets | undefined;
  let madeFrom: readonly unknown[] = [];
  /** What `has` has answered. */
  const answers = new Map<Id, boolean>();
  values.onCommit(texturesListener, (files) => {
    if ([...answers].some(([file, answer]) => files.has(file) !== answer)) madeFrom = [];
  });

  return (registries = NO_REGISTRIES) => {
    const [renderers, blockEntities] = [values.get(entityRenderersListener), values.get(blockEntityRenderersListener)];
    const [equipment, palettes, items] = [values.get(equipmentListener), values.get(palettesListener), itemModels()];
    if (!renderers || !blockEntities || !equipment || !palettes || !items) return undefined;
    const inputs = [renderers, blockEntities, equipment, palettes, items, registries];
    if (sameItems(madeFrom, inputs)) return assets;
    madeFrom = inputs;
    answers.clear();
    const byState = new Map<StateId, readonly Piece[]>();
    assets = {
      ...renderers,
      registries,
      equipmentLayers: new EquipmentLayers(equipment, palettes, registries),
      has(file) {
        answers.set(file, values.get(texturesListener)?.has(file) ?? false);
        return answers.get(file) === true;
      },
      itemPieces: (stack, display) => items.look(stack, { display }).pieces,
      blockPieces(state) {
        const pieces = byState.get(state) ?? piecesOfBlock(state, items.assets, blockEntities);
        byState.set(state, pieces);
        return pieces;
      },
    };
    return assets;
  };
}
