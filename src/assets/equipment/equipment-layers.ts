import { fileIdOf, type Id, namespaceOf, parseId, pathOf } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import { recolor } from '../atlases/image-edits.ts';
import { colorIn, fieldOf, idIn } from '../entities/data-fields.ts';
import type { Origin, Skin } from '../entities/piece.ts';
import type { Palettes } from '../palettes/listener.ts';
import { CHECKER, type PlainTexture } from '../textures/plain-textures.ts';
import { WORN_TYPES, type WornType } from './asset.ts';
import type { Equipment } from './listener.ts';

export type WornSlot = 'head' | 'chest' | 'legs' | 'feet' | 'body' | 'saddle';

export interface WornLayer {
  readonly skin: Skin;
  readonly color: number;
  readonly origin?: Origin;
}

/** The data packs' entries, by id. */
export type TrimRegistries = Readonly<Partial<Record<'trim_material' | 'trim_pattern', Json>>>;

const WHITE = 0xffffff;
/** The items that the game makes wearable. The first group that matches names the asset. */
const WEARABLE: Readonly<Record<WornSlot, RegExp>> = {
  head: /^(.+)_helmet$/,
  chest: /^(?:(.+)_chestplate|(elytra))$/,
  legs: /^(.+)_leggings$/,
  feet: /^(.+)_boots$/,
  body: /^(?:(.+)_(?:horse|nautilus)_armor|(wolf)_armor|(.+_(?:carpet|harness)))$/,
  saddle: /^(saddle)$/,
};
const ASSET_NAMES = new Map(Object.entries({ golden: 'gold', turtle: 'turtle_scute', wolf: 'armadillo_scute' }));

function assetIdOf({ id, components }: ItemStack, slot: WornSlot): Id | undefined {
  if ('!minecraft:equippable' in components) return undefined;
  const equippable = components['minecraft:equippable'];
  if (equippable !== undefined) {
    const asset = fieldOf(equippable, 'asset_id') ?? fieldOf(equippable, 'model');
    return fieldOf(equippable, 'slot') === slot ? idIn(asset) : undefined;
  }
  const name = WEARABLE[slot].exec(pathOf(id))?.slice(1).find(Boolean);
  return name && `${namespaceOf(id)}:${ASSET_NAMES.get(name) ?? name}`;
}

/** Turns worn items into layers of texture, and keeps the trims that it has recoloured. */
export class EquipmentLayers {
  readonly #equipment: Equipment;
  readonly #palettes: Palettes;
  readonly #registries: TrimRegistries;
  readonly #recoloured = new Map<string, PlainTexture>();

  constructor(equipment: Equipment, palettes: Palettes, registries: TrimRegistries = {}) {
    this.#equipment = equipment;
    this.#palettes = palettes;
    this.#registries = registries;
  }

  /** In drawing order. Empty for an item that has no layers of this type in the slot. */
  layersOf(stack: ItemStack, slot: WornSlot, type: string, playerTexture?: Id): WornLayer[] {
    const assetId = assetIdOf(stack, slot);
    const layers = this.#equipment.assets.get(assetId ?? '')?.layers.filter((layer) => layer.type === type) ?? [];
    if (!assetId || layers.length === 0) return [];
    const { 'minecraft:dyed_color': dyed, 'minecraft:trim': trim } = stack.components;
    const dye = colorIn(fieldOf(dyed, 'rgb') ?? dyed);
    const origin: Origin = { kind: 'equipment', file: fileIdOf(assetId, this.#equipment.directory, '.json') };
    const worn = layers.flatMap(({ file, dyeable, usesPlayerTexture }): WornLayer[] => {
      const color = dyeable ? (dye ?? dyeable.undyed) : WHITE;
      return color === undefined
        ? []
        : [{ skin: { file: (usesPlayerTexture && playerTexture) || file }, color, origin }];
    });
    const trimmed = WORN_TYPES.find((each) => each === type);
    const skin = trimmed && this.#trimOf(trim, assetId, trimmed);
    return skin ? [...worn, { skin, color: WHITE }] : worn;
  }

  #trimOf(trim: Json | undefined, assetId: Id, type: WornType): PlainTexture | undefined {
    const [pattern, material] = [fieldOf(trim, 'pattern'), fieldOf(trim, 'material')];
    const [patternId, materialId] = [idIn(pattern), idIn(material)];
    const texture = idIn(fieldOf(this.#registries.trim_pattern, patternId ?? '') ?? pattern, 'asset_id');
    if (!texture) return undefined;
    const override = this.#equipment.assets
      .get(assetId)
      ?.trimOverrides.find(
        ({ when }) => (when.material ?? materialId) === materialId && (when.pattern ?? patternId) === patternId,
      );
    const entry = fieldOf(this.#registries.trim_material, materialId ?? '') ?? material;
    const file = this.#palettes.names.trimFile(override?.texture ?? texture, type);
    return this.#recolour(file, override?.palette ?? this.#paletteOf(entry, assetId) ?? '');
  }

  /** `material` is an entry in any version's form, or an id that no registry has. */
  #paletteOf(material: Json | undefined, assetId: Id): Id | undefined {
    const { names, palettes } = this.#palettes;
    const palette = idIn(fieldOf(material, 'palette_id'));
    if (palette && palettes.has(palette)) return palette;
    const overridden = fieldOf(fieldOf(material, 'override_armor_assets'), assetId);
    const name = idIn(overridden ?? material, 'asset_name') ?? parseId(palette?.replace(':trim/', ':') ?? '');
    return name && names.palettesOf(name, assetId).find((id) => palettes.has(id));
  }

  #recolour(file: Id, palette: Id): PlainTexture {
    const { names, palettes, trims, bases } = this.#palettes;
    const grey = trims.get(file) ?? CHECKER;
    const [base, target] = [palettes.get(bases.get(file) ?? ''), palettes.get(palette)];
    if (!base || base.length !== target?.length) return grey;
    const key = `${file} ${palette}`;
    const texture = this.#recoloured.get(key) ?? {
      ...grey,
      palette: fileIdOf(palette, names.paletteFolder, '.png'),
      image: recolor(grey.image, { type: 'palette', base, target }),
    };
    this.#recoloured.set(key, texture);
    return texture;
  }
}
