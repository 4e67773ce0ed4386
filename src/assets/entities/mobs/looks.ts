import type { Id } from '../../../core/identifier.ts';
import { type Json, stackOf } from '../../../core/item-stack.ts';
import { EquipmentLayers } from '../../equipment/equipment-layers.ts';
import type { Equipment } from '../../equipment/listener.ts';
import type { Palettes } from '../../palettes/listener.ts';
import type { EntityAssets, EntityLook, EntityRenderers, Registries } from '../entities.ts';
import { ENTITY_KINDS, isIn } from '../table/table.ts';
import type { Kind, KindLayer } from '../table/types.ts';
import { dress } from './dress.ts';
import { settingOf } from './options.ts';
import type { Setting } from './rules.ts';
import { choicesDrawing } from './sheets.ts';

/** A mob as `/summon` or a scene takes it. */
export interface MobLook {
  readonly type: Id;
  readonly data: Readonly<Record<string, Json>>;
  readonly equipment: EntityLook['equipment'];
  /** The textures that it draws, in order. */
  readonly files: readonly Id[];
}

/** A reload's values, and the data packs' registries. */
export interface LookSources {
  readonly renderers: EntityRenderers;
  readonly equipment: Equipment;
  readonly palettes: Palettes;
  readonly registries?: Registries;
  has(file: Id): boolean;
}

function settingsFor(kind: Kind, layer: KindLayer, { equipment, registries }: LookSources): Required<Setting>[] {
  const own = choicesDrawing(kind, layer).map((choices) => settingOf(kind, choices));
  const { slot, equipment: type, texture } = layer;
  if (slot) {
    const wearable = [...equipment.assets].filter(([, { layers }]) => layers.some((each) => each.type === type));
    return wearable.map(([asset_id, { layers }]) => {
      const isHidden = layers.some(({ dyeable }) => dyeable && dyeable.undyed === undefined);
      const dye = isHidden && { 'minecraft:dyed_color': 0x3c44aa };
      const stack = stackOf('minecraft:stick', 1, { 'minecraft:equippable': { slot, asset_id }, ...dye });
      return { data: own[0].data, equipment: { [slot]: stack } };
    });
  }
  const entries = texture?.includes('{variant}') || layer.when?.variant ? kind.options?.variant.registry : undefined;
  const added = Object.keys(registries?.[entries ?? ''] ?? {}).filter((id) => !id.startsWith('minecraft:'));
  return [...own, ...added.flatMap((variant) => own.map((each) => ({ ...each, data: { ...each.data, variant } })))];
}

/**
 * The looks that between them draw every model of every type, and every texture that the packs give those. Each adds
 * something to the ones before it. The first that lists a file is the plainest way to see it.
 */
export function listLooks(sources: LookSources): MobLook[] {
  const { renderers, equipment, palettes, registries = {}, has } = sources;
  const equipmentLayers = new EquipmentLayers(equipment, palettes);
  const nothing = (): [] => [];
  const assets: EntityAssets = {
    ...renderers,
    registries,
    equipmentLayers,
    has,
    itemPieces: nothing,
    blockPieces: nothing,
    framePieces: nothing,
    drawnAs: (state) => state,
  };
  const seen = new Set<string>();
  const looks: MobLook[] = [];
  for (const [type, kind] of ENTITY_KINDS) {
    if (!isIn(renderers.resourceFormat, { before: kind.before })) continue;
    for (const layer of kind.layers.filter((each) => isIn(renderers.resourceFormat, each))) {
      for (const setting of settingsFor(kind, layer, sources)) {
        const { coats, attachments } = dress(kind, { type, ...setting }, assets);
        const pieces = [...coats.map(({ paint }) => paint), ...attachments.flatMap((each) => each.pieces)];
        const files = [...new Set(pieces.flatMap(({ skin }) => ('file' in skin ? skin.file : [])))];
        const shown = [type, ...files, ...coats.map(({ layer: { model, scale } }) => `${type} ${model} ${scale}`)];
        if (!files.every(has) || shown.every((each) => seen.has(each))) continue;
        for (const each of shown) seen.add(each);
        looks.push({ type, ...setting, files });
      }
    }
  }
  return looks;
}
