import type { Direction } from '../core/direction.ts';
import type { Id } from '../core/identifier.ts';
import type { ItemStack, Json } from '../core/item-stack.ts';
import type { TextComponent } from '../core/text/component.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';

export type GameMode = 'survival' | 'creative' | 'adventure' | 'spectator';

export const PLAYER_MODELS = ['wide', 'slim'] as const;
export type PlayerModel = (typeof PLAYER_MODELS)[number];

export const HOTBAR_SLOTS = 9;
/** The hotbar, then the three rows above it. */
export const CARRIED_SLOTS = 36;
export const WORN_SLOTS = { feet: 36, legs: 37, chest: 38, head: 39, offhand: 40 } as const;
export const INVENTORY_SLOTS = 41;
export const CRAFTING_WIDTH = 3;

/** An empty slot is null, which JSON can hold. */
export type Slot = ItemStack | null;

export const EQUIPMENT_SLOTS = ['mainhand', 'offhand', 'feet', 'legs', 'chest', 'head', 'body', 'saddle'] as const;
export type EquipmentSlot = (typeof EQUIPMENT_SLOTS)[number];
export type Equipment = Readonly<Partial<Record<EquipmentSlot, ItemStack>>>;

export type JsonObject = Readonly<Record<string, Json>>;

/** What a team does to its members' names. */
export interface TeamLook {
  readonly name: string;
  /** Such as `dark_red`. */
  readonly color?: string;
  readonly prefix: TextComponent;
  readonly suffix: TextComponent;
  readonly nametagVisibility: 'always' | 'never' | 'hideForOtherTeams' | 'hideForOwnTeam';
}

/** The entries that decide how things look, by registry (`wolf_variant`) and id. */
export type Registries = Readonly<Record<string, Readonly<Record<Id, Json>>>>;

/** A player, or something summoned, which stands where it was put. */
export interface EntityState {
  /** A UUID. */
  readonly id: string;
  readonly type: Id;
  readonly pose: Pose;
  readonly equipment: Equipment;
  /** Its NBT under the game's names, such as `Small`, `ShowArms`, `Pose`, `variant`. A flag is 0 or 1. */
  readonly data: JsonObject;
  /** The tick at which a display's `start_interpolation` was last set. */
  readonly interpolationTick?: number;
  /** The id of what it rides. */
  readonly vehicle?: string;
  readonly team?: TeamLook;
  readonly player?: { readonly name: string; readonly model: PlayerModel; readonly sneaking: boolean };
}

/** What differs in an entity that the client has. `data` holds only the fields that changed. */
export type EntityPatch = Pick<EntityState, 'id'> & Partial<Pick<EntityState, 'pose' | 'data' | 'interpolationTick'>>;

/** The last use of a block that moves when it is used. */
export interface BlockAction {
  readonly kind: 'open' | 'close' | 'ring';
  readonly tick: number;
  /** Where a bell was hit. */
  readonly side?: Direction;
}

/** A block's own data. A block that has none of these looks as it does by default. */
export interface BlockEntity {
  readonly block: Vec3;
  /** Under the game's names: a banner's `patterns` [{pattern, color}], a pot's `sherds` [back, left, right, front]. */
  readonly data: JsonObject;
  readonly action?: BlockAction;
}

/** A container's screen that a player has open. */
export interface MenuState {
  /** Another at each opening. */
  readonly id: number;
  readonly name: string;
  readonly title?: TextComponent;
  /** By the menu's numbers. */
  readonly slots: readonly Slot[];
  readonly carried: Slot;
  /** What else the screen shows, such as a villager's trades. */
  readonly state: JsonObject;
}

/** An entry of the recipe book. */
export interface ListedRecipe {
  readonly id: Id;
  readonly result: ItemStack;
  readonly craftable: boolean;
}

export interface Waypoint {
  readonly id: string;
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly style: Id;
  /** 0xRRGGBB. */
  readonly color: number;
}

export type TitleChange =
  | { readonly kind: 'title' | 'subtitle' | 'actionbar'; readonly text: TextComponent }
  /** In ticks. */
  | { readonly kind: 'times'; readonly fadeIn: number; readonly stay: number; readonly fadeOut: number }
  /** `reset` also forgets the times. */
  | { readonly kind: 'clear' | 'reset' };

export function equipmentOf(slots: readonly Slot[], selected: number): Equipment {
  const places = Object.entries({ mainhand: selected, ...WORN_SLOTS });
  return Object.fromEntries(places.flatMap(([name, index]) => (slots[index] ? [[name, slots[index]]] : [])));
}
