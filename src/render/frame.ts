import type { BlockAction } from '../assets/block-entities/look.ts';
import type { EntityLook } from '../assets/entities/entities.ts';
import type { Piece } from '../assets/entities/piece.ts';
import type { GuiPicture } from '../assets/gui/elements.ts';
import type { ForeignLooks } from '../assets/models/foreign-looks.ts';
import type { ActiveEffect } from '../core/active-effects.ts';
import type { Environment } from '../core/environment.ts';
import type { Id } from '../core/identifier.ts';
import type { ItemStack, Json } from '../core/item-stack.ts';
import type { ClientWorld } from '../world/client-world.ts';
import type { Vec3 } from '../world/coordinates.ts';
import type { Pose } from '../world/pose.ts';

/** The pose is the eye's. */
export interface Camera extends Pose {
  /** Degrees from the top of the view to its bottom. */
  readonly fov: number;
}

export interface Entity extends Omit<EntityLook, 'yaw' | 'pitch'> {
  /** A UUID, unless it is a scene's. */
  readonly id?: string;
  readonly pose: Pose;
  /** When a display's `start_interpolation` was last set. */
  readonly interpolationTick?: number;
  /** In a scene, which has no earlier frames: what it was until tick 0. */
  readonly from?: Entity;
  /** In blocks, and in blocks a tick. A player without it walks to each new pose, and all else stands where it is put. */
  readonly stride?: { readonly walked: number; readonly speed: number };
}

export interface BlockEntity {
  readonly block: Vec3;
  readonly data?: Json;
  readonly action?: BlockAction;
  /** The model of a mod's block, whose place a barrier keeps. */
  readonly pieces?: readonly Piece[];
  /** That block's state. */
  readonly name?: string;
}

/** What the first person holds. An empty main hand shows the arm. */
export interface Hands {
  readonly main?: ItemStack;
  readonly off?: ItemStack;
  readonly player?: Entity['player'];
}

/** All that a picture depends on, besides the packs. The maps may change in place, and what they hold may not. */
export interface Frame {
  readonly world: ClientWorld;
  readonly entities: ReadonlyMap<string, Entity>;
  /** By 'x,y,z'. A block that is not here looks as it does by default. */
  readonly blockEntities: ReadonlyMap<string, BlockEntity>;
  /** The looks of the mods' blocks in a build. */
  readonly foreign?: ForeignLooks;
  /** The data packs' variants, paintings, trims and patterns, by registry (`wolf_variant`) and id. */
  readonly registries?: Readonly<Record<string, Readonly<Record<Id, Json>>>>;
  /** The player, in third person. */
  readonly body?: Entity;
  /** Unset unless the first person is drawn. */
  readonly hands?: Hands;
  /** The HUD and the game's screens. */
  readonly gui?: GuiPicture;
  /** In the order in which they run. */
  readonly postEffects: readonly Id[];
  /** These two are drawn unless false. */
  readonly clouds?: boolean;
  readonly particles?: boolean;
  /** A scene's. Each stands still in one of its frames, or without one is given off without end. */
  readonly posedParticles?: readonly { readonly type: Id; readonly at: Vec3; readonly frame?: number }[];
  readonly camera: Camera;
  /** In ticks of a 24,000-tick day: 6000 is noon and 18,000 midnight. */
  readonly dayTime: number;
  /** How many whole days have passed, which the moon and the clouds follow. */
  readonly day?: number;
  /** The game tick, which animated sprites follow. */
  readonly tick: number;
  /** How much of the next tick has passed, from 0 to 1. */
  readonly partialTick?: number;
  /** In chunks. */
  readonly viewDistance: number;
  /** In blocks: entities and block entities are drawn so much further off than in the game, for a camera that stands back. */
  readonly extraRange?: number;
  /** In blocks: the air's fog starts so much further off, which keeps it from hiding what is framed from afar. */
  readonly fogSetback?: number;
  /** From 0 to 7: over how many columns to each side a biome's tint is averaged. */
  readonly biomeBlend?: number;
  /** The viewer's. Night vision and darkness change the light, and fire resistance the fog in lava. */
  readonly effects?: readonly ActiveEffect[];
  readonly eyeFluid?: 'water' | 'lava';
  /** How long the eye has been getting used to water. By default, long enough. */
  readonly submergedTicks?: number;
  readonly environment?: Environment;
  /** One of the environment's dimension types; by default the overworld. */
  readonly dimension?: Id;
  /** A flat world has its horizon at the bottom, and no darkness near there. */
  readonly isFlat?: boolean;
  /** From 0 to 1. Thunder brings as much rain. */
  readonly rain?: number;
  readonly thunder?: number;
  /** The option, from 0 to 1. */
  readonly brightness?: number;
  /** The block whose outline is drawn. */
  readonly target?: { readonly x: number; readonly y: number; readonly z: number };
}

/** In ticks, for what moves smoothly. */
export function timeOf({ tick, partialTick = 0 }: Pick<Frame, 'tick' | 'partialTick'>): number {
  return tick + partialTick;
}

/** For the debug screen. */
export interface RenderStats {
  /** Sections that have a mesh. */
  readonly sections: number;
  readonly sectionsDrawn: number;
  /** Sections in view distance that wait for a mesh. */
  readonly sectionsPending: number;
  readonly quadsDrawn: number;
  readonly drawCalls: number;
  readonly meshBytes: number;
}
