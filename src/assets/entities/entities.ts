import type { StateId } from '../../core/blocks/registry.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { EquipmentLayers, WornSlot } from '../equipment/equipment-layers.ts';
import type { DisplayContext } from '../items/context.ts';
import type { PlainTexture } from '../textures/plain-textures.ts';
import type { Piece } from './piece.ts';
import type { Skins } from './skins.ts';

export type Hand = 'mainhand' | 'offhand';

/** All that an entity's look depends on. */
export interface EntityLook {
  readonly type: Id;
  readonly yaw: number;
  readonly pitch: number;
  readonly equipment: Readonly<Partial<Record<WornSlot | Hand, ItemStack>>>;
  /** Its NBT. */
  readonly data?: Json;
  readonly player?: {
    readonly model: 'wide' | 'slim';
    readonly sneaking: boolean;
    readonly name?: string;
    /** In place of the default one. */
    readonly skin?: PlainTexture;
  };
  /** The id of what it rides. */
  readonly vehicle?: string;
  readonly team?: {
    readonly color?: string;
    readonly prefix: TextComponent;
    readonly suffix: TextComponent;
    readonly nametagVisibility: string;
  };
}

/** The data packs' entries, by the registry's name and their ids. */
export type Registries = Readonly<Record<string, Readonly<Record<Id, Json>> | undefined>>;

/** What the reload gives entities of their own. */
export interface EntityRenderers {
  readonly resourceFormat: number;
  readonly skins: Skins;
  /** By the file of a villager's clothes: how much of the head they cover. */
  readonly hats: { get(file: Id): 'none' | 'partial' | 'full' | undefined };
}

/** What the packs give entities. Another object takes its place when any of them may look different. */
export interface EntityAssets extends EntityRenderers {
  readonly registries: Registries;
  readonly equipmentLayers: EquipmentLayers;
  /** Whether some pack provides a texture. */
  has(file: Id): boolean;
  /** In blocks about the point that holds the item, with its display transform applied. */
  itemPieces(stack: ItemStack, display: DisplayContext): readonly Piece[];
  /** In blocks from its corner, with every face, and with its block entity's model. */
  blockPieces(state: StateId): readonly Piece[];
  /** The state itself, or one that is like it if the base's version lacks its block. */
  drawnAs(state: StateId): StateId;
  /** In blocks from its corner, facing north. */
  framePieces(type: Id, hasMap: boolean): readonly Piece[];
}
