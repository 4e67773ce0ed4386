import type { BlockAction } from '../../assets/block-entities/look.ts';
import type { EntityLook } from '../../assets/entities/entities.ts';
import type { HudState } from '../../assets/gui/hud/state.ts';
import type { GameScreen } from '../../assets/gui/screens/screen.ts';
import type { Id } from '../../core/identifier.ts';
import type { ItemStack, Json } from '../../core/item-stack.ts';
import type { Vec3 } from '../../world/coordinates.ts';
import type { Pose } from '../../world/pose.ts';

export interface SceneBlock {
  /** 'oak_stairs[facing=east]', or a block of a mod that has a blockstate file. */
  readonly state: string;
  readonly at: Vec3;
  /** The far corner of a box to fill. */
  readonly to?: Vec3;
  /** Its block entity's NBT, such as a banner's `patterns`. */
  readonly data?: Json;
  /** When it was opened, closed or rung. */
  readonly action?: BlockAction;
}

export interface SceneEntity extends Partial<EntityLook> {
  readonly type: Id;
  /** Between its feet. */
  readonly at: Vec3;
  /** What its passengers give as their `vehicle`. */
  readonly id?: string;
  /** What was otherwise until tick 0, when a display began to interpolate and glide. `data` has only those fields. */
  readonly from?: Partial<Pick<SceneEntity, 'at' | 'yaw' | 'pitch' | 'data'>>;
}

/** What a picture shows, as plain data. */
export interface Scene {
  /** The eye. */
  readonly camera: Pose & { readonly fov?: number };
  /** A later one replaces an earlier one. */
  readonly blocks?: readonly SceneBlock[];
  readonly entities?: readonly SceneEntity[];
  /** Held in first person. */
  readonly hand?: ItemStack;
  readonly offHand?: ItemStack;
  /** Shows the first person's arm if its hand is empty. */
  readonly arm?: boolean;
  /** In place of the player's. Its effects, such as night vision, also light the scene. */
  readonly hud?: HudState;
  /** One of the game's screens, over it all. */
  readonly screen?: GameScreen;
  /** The block whose outline is drawn. */
  readonly target?: { readonly x: number; readonly y: number; readonly z: number };
  /** Ticks since the first dawn: 6000, the default, is noon. */
  readonly time?: number;
  /** Stops animations at this tick. */
  readonly tick?: number;
  /** Any that the data has. By default plains, or what suits the dimension. */
  readonly biome?: Id;
  /** Other biomes, each from an x eastwards, in rising order. */
  readonly biomes?: readonly { readonly biome: Id; readonly fromX: number }[];
  /** Each stands still in one of its frames, or without one is given off without end. */
  readonly particles?: readonly { readonly type: Id; readonly at: Vec3; readonly frame?: number }[];
  /** A dimension type, such as 'minecraft:the_nether'. */
  readonly dimension?: Id;
  /** From 0 to 1. Thunder brings as much rain, and rain is snow where it is cold. */
  readonly rain?: number;
  readonly thunder?: number;
  readonly postEffects?: readonly Id[];
  /** Daylight everywhere, with no shadows and no particles. */
  readonly fullBright?: boolean;
}
