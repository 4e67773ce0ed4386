import type { Id } from '../../core/identifier.ts';
import type { LayeredMap } from '../../core/layered-map.ts';
import { stateKey } from '../../reload/shared-state.ts';
import type { PlacedSource, Recipe } from './recipe.ts';
import type { SpriteShape } from './sprite-shape.ts';

/** Packs cannot add to these. Models wait for the first two, so those are loaded first. */
export const ATLAS_IDS = [
  'minecraft:blocks',
  'minecraft:items',
  'minecraft:gui',
  'minecraft:particles',
  'minecraft:paintings',
  'minecraft:map_decorations',
  'minecraft:celestials',
  'minecraft:chests',
  'minecraft:shulker_boxes',
  'minecraft:banner_patterns',
  'minecraft:shield_patterns',
  'minecraft:decorated_pot',
  'minecraft:beds',
  'minecraft:signs',
] as const;
export type AtlasId = (typeof ATLAS_IDS)[number];

export const BLOCKS_ATLAS = 'minecraft:blocks';
export const ITEMS_ATLAS = 'minecraft:items';
export const GUI_ATLAS = 'minecraft:gui';

/** The checker, which every atlas holds. */
export const MISSING_SPRITE: Id = 'minecraft:missingno';

/** Each atlas's shapes by sprite id, as soon as its images are decoded. Every promise settles. */
export type PendingStitch = Readonly<Record<AtlasId, Promise<LayeredMap<SpriteShape>>>>;
export const PENDING_STITCH = stateKey<PendingStitch>('pending stitch');

export interface Animation {
  /** At least two. Cells count row by row; times are in ticks. */
  readonly frames: readonly { readonly cell: number; readonly time: number }[];
  readonly interpolate: boolean;
}

/** Sizes are in GUI units. */
export type GuiScaling =
  | { readonly type: 'stretch' }
  | { readonly type: 'tile'; readonly width: number; readonly height: number }
  | {
      readonly type: 'nine_slice';
      readonly width: number;
      readonly height: number;
      readonly border: Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;
      readonly stretchInner: boolean;
    };

export interface Sprite {
  readonly shape: SpriteShape;
  /** How many frames of that shape the image holds, used or not. */
  readonly cells: number;
  /** Its texels, with as many mip levels as its size and the setting allow: see packed-rows.ts. */
  readonly rows: Int32Array<ArrayBuffer>;
  readonly animation?: Animation;
  readonly scaling?: GuiScaling;
}

/** Where a sprite's frame lies, in texels from the top left. It is smaller than the frame if room is short. */
export interface Slot {
  readonly page: number;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** It follows from the sprites' ids and sizes alone, since a picture's last bits depend on where a sprite lies. */
export interface AtlasLayout {
  /** Of each page. Both are powers of two, as in the game, so that a texel's edge is an exact UV. */
  readonly width: number;
  readonly height: number;
  readonly pages: number;
  /** The highest mip level. */
  readonly mipLevel: number;
  /** So many copies of a sprite's edge texels lie on each side of its slot. */
  readonly padding: number;
  /** See `SpriteRect`. It goes by the size of the game's own atlas, whatever that of these pages. */
  readonly shrink: number;
  /** A slot is the same object for as long as its sprite stays where it is. */
  readonly slots: LayeredMap<Slot>;
  /** Shared by layouts that came from one another, and differ only in a few slots. */
  readonly lineage: symbol;
}

export interface Atlas {
  readonly id: AtlasId;
  readonly sprites: LayeredMap<Sprite>;
  readonly layout: AtlasLayout;
}

/** An atlas, and what it was made from. */
export interface StitchedAtlas extends Atlas {
  readonly sources: readonly PlacedSource[];
  readonly recipes: LayeredMap<Recipe>;
}

export type Atlases = Readonly<Record<AtlasId, StitchedAtlas>>;

/** A sprite's slot, or the checker's. */
export function slotOf({ slots }: AtlasLayout, id: Id): Slot {
  return slots.get(id) ?? (slots.get(MISSING_SPRITE) as Slot);
}

/** Where a sprite lies on its page, from 0 to 1. */
export interface SpriteRect {
  readonly page: number;
  readonly u: number;
  readonly v: number;
  readonly width: number;
  readonly height: number;
  /** The share of the way to their centre that the UVs of a baked face move. */
  readonly shrink: number;
}

export function spriteRect(layout: AtlasLayout, id: Id): SpriteRect {
  const { page, x, y, width, height } = slotOf(layout, id);
  const [across, down] = [1 / layout.width, 1 / layout.height];
  return { page, u: x * across, v: y * down, width: width * across, height: height * down, shrink: layout.shrink };
}
