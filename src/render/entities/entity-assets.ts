import type { EntityAssets, Registries } from '../../assets/entities/entities.ts';
import { entityRenderersListener } from '../../assets/entities/entity-listener.ts';
import { EquipmentLayers } from '../../assets/equipment/equipment-layers.ts';
import { equipmentListener } from '../../assets/equipment/listener.ts';
import type { ItemModels } from '../../assets/items/item-models.ts';
import { palettesListener } from '../../assets/palettes/listener.ts';
import { randomEntitiesListener } from '../../assets/random-entities/listener.ts';
import { texturesListener } from '../../assets/textures/listener.ts';
import type { Id } from '../../core/identifier.ts';
import type { LiveValues } from '../../reload/live-values.ts';
import { sameItems } from '../../reload/recorder.ts';

const NO_REGISTRIES: Registries = {};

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
    const renderers = values.get(entityRenderersListener);
    const [equipment, palettes, items] = [values.get(equipmentListener), values.get(palettesListener), itemModels()];
    if (!renderers || !equipment || !palettes || !items) return undefined;
    const inputs = [renderers, equipment, palettes, items, registries, values.get(randomEntitiesListener)?.shown];
    if (sameItems(madeFrom, inputs)) return assets;
    madeFrom = inputs;
    answers.clear();
    items.useRegistries(registries);
    assets = {
      ...renderers,
      registries,
      equipmentLayers: new EquipmentLayers(equipment, palettes, registries),
      has(file) {
        answers.set(file, values.get(texturesListener)?.has(file) ?? false);
        return answers.get(file) === true;
      },
      itemPieces: (stack, display) => items.look(stack, { display }).pieces,
      blockPieces: (state) => items.blockPieces(state),
      framePieces: (type, hasMap) => items.framePieces(type, hasMap),
      drawnAs: (state) => items.assets.blocks.drawnAs(state),
    };
    return assets;
  };
}
