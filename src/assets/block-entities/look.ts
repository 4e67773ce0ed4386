import type { ReadonlyMat4 } from 'gl-matrix';
import type { StateId } from '../../core/blocks/registry.ts';
import type { Direction } from '../../core/direction.ts';
import type { Json } from '../../core/item-stack.ts';
import type { TextComponent } from '../../core/text/component.ts';
import type { EntityAssets } from '../entities/entities.ts';
import type { Piece, Point } from '../entities/piece.ts';

/** A block's last use. `side` is the face of a bell that was hit. */
export interface BlockAction {
  readonly kind: 'open' | 'close' | 'ring';
  readonly tick: number;
  readonly side?: Direction;
}

/** All that a block entity's look depends on, besides the packs. */
export interface Site {
  readonly block: Point;
  readonly state: StateId;
  readonly data?: Json;
  readonly action?: BlockAction;
  /** The tick at which it was first seen. */
  readonly since: number;
  /** The block at an offset from this one. */
  near(dx: number, dy: number, dz: number): StateId;
}

export interface Sight {
  /** In ticks. */
  readonly time: number;
  /** The camera, in blocks from the middle of the block. */
  readonly eye: Point;
  readonly camera: { readonly yaw: number; readonly pitch: number };
}

/** One side of a sign. */
export interface SignText {
  readonly messages: readonly TextComponent[];
  /** Places the font's units, from the top of the first line. */
  readonly matrix: ReadonlyMat4;
  readonly lineHeight: number;
  readonly widest: number;
  /** 0xRRGGBB */
  readonly color: number;
  /** Set if it glows: the colour of its outline, and within how many blocks that shows. */
  readonly glow?: { readonly outline: number; readonly range: number };
}

/** In blocks from the block's corner. */
export interface BlockLook {
  readonly still?: readonly Piece[];
  moving?(sight: Sight): readonly Piece[];
  /** The tick from which what moves is at rest. By default, never. */
  readonly until?: number;
  readonly texts?: readonly SignText[];
  /** The NBT of the mob that turns inside it. */
  readonly spawns?: Json;
  /** The way to its other half. Both take the brighter light, so that no seam shows. */
  readonly twin?: Point;
  /** It reaches far above or below the block. */
  readonly hasBeam?: boolean;
}

export type Looker = (site: Site, assets: EntityAssets) => BlockLook;
