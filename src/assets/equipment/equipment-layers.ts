import { type Id, parseId } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import { checkerImage } from '../../formats/image.ts';
import { recolor } from '../atlases/image-edits.ts';
import { colorIn, fieldOf, idIn } from '../entities/data-fields.ts';
import type { ArmourSlot } from '../entities/mob-shapes.ts';
import type { Palettes } from '../palettes/listener.ts';
import type { PlainTexture } from '../textures/plain-textures.ts';
import type { WornType } from './asset.ts';
import type { Equipment } from './listener.ts';

export interface WornLayer {
  readonly texture: PlainTexture;
  readonly color: number;
}

const WHITE = 0xffffff;
const CHECKER: PlainTexture = { image: checkerImage(), blur: false, clamp: false };
const PIECE_NAMES = { head: 'helmet', chest: 'chestplate', legs: 'leggings', feet: 'boots' };
const ASSET_NAMES = new Map([
  ['minecraft:golden', 'minecraft:gold'],
  ['minecraft:turtle', 'minecraft:turtle_scute'],
]);

function assetIdOf({ id, components }: ItemStack, slot: ArmourSlot): Id | undefined {
  const equippable = components['minecraft:equippable'];
  if (equippable !== undefined) {
    return fieldOf(equippable, 'slot') === slot ? idIn(fieldOf(equippable, 'asset_id')) : undefined;
  }
  const suffix = `_${PIECE_NAMES[slot]}`;
  const material = id.endsWith(suffix) ? parseId(id.slice(0, -suffix.length)) : undefined;
  return material && (ASSET_NAMES.get(material) ?? material);
}

/** Turns worn items into layers of texture, and keeps the trims that it has recoloured. */
export class EquipmentLayers {
  readonly #equipment: Equipment;
  readonly #palettes: Palettes;
  readonly #recoloured = new Map<string, PlainTexture>();

  constructor(equipment: Equipment, palettes: Palettes) {
    this.#equipment = equipment;
    this.#palettes = palettes;
  }

  /** In drawing order. Empty for an item that is no armour for the slot. */
  layersOf(stack: ItemStack, slot: ArmourSlot): WornLayer[] {
    const { assets, textures } = this.#equipment;
    const type = slot === 'legs' ? 'humanoid_leggings' : 'humanoid';
    const assetId = assetIdOf(stack, slot);
    const layers = (assetId && assets.get(assetId)?.layers.filter((layer) => layer.type === type)) || [];
    if (!assetId || layers.length === 0) return [];
    const { 'minecraft:dyed_color': dyed, 'minecraft:trim': trim } = stack.components;
    const dye = colorIn(fieldOf(dyed, 'rgb') ?? dyed);
    const worn = layers.flatMap(({ file, dyeable }) => {
      const color = dyeable ? (dye ?? dyeable.undyed) : WHITE;
      return color === undefined ? [] : { texture: textures.get(file) ?? CHECKER, color };
    });
    const texture = this.#trimOf(trim, assetId, type);
    return texture ? [...worn, { texture, color: WHITE }] : worn;
  }

  #trimOf(trim: Json | undefined, assetId: Id, type: WornType): PlainTexture | undefined {
    const { names, palettes } = this.#palettes;
    const pattern = idIn(fieldOf(trim, 'pattern'), 'asset_id');
    const material = idIn(fieldOf(trim, 'material'));
    if (!pattern) return undefined;
    const override = this.#equipment.assets
      .get(assetId)
      ?.trimOverrides.find(
        ({ when }) => (when.material ?? material) === material && (when.pattern ?? pattern) === pattern,
      );
    const own = material
      ? names.palettesOf(material, assetId).find((id) => palettes.has(id))
      : idIn(fieldOf(trim, 'material'), 'palette_id');
    return this.#recolour(names.trimFile(override?.texture ?? pattern, type), override?.palette ?? own ?? '');
  }

  #recolour(file: Id, palette: Id): PlainTexture {
    const { palettes, trims, bases } = this.#palettes;
    const grey = trims.get(file) ?? CHECKER;
    const [base, target] = [palettes.get(bases.get(file) ?? ''), palettes.get(palette)];
    if (!base || base.length !== target?.length) return grey;
    const key = `${file} ${palette}`;
    const texture = this.#recoloured.get(key) ?? {
      ...grey,
      image: recolor(grey.image, { type: 'palette', base, target }),
    };
    this.#recoloured.set(key, texture);
    return texture;
  }
}
