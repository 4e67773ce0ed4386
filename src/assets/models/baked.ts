import type { Direction } from '../../core/direction.ts';
import type { Id } from '../../core/identifier.ts';
import type { Choice, Variant } from './blockstate.ts';

export type RenderLayer = 'solid' | 'cutout' | 'translucent';

export interface BakedQuad {
  /** x, y, z of four corners, in blocks from the block's lowest corner. Anticlockwise as seen from the front. */
  readonly positions: readonly number[];
  /** u, v of the same corners, from 0 to 1 across the sprite's frame, v downwards. An opaque sprite's may overshoot. */
  readonly uvs: readonly number[];
  /** Always in the blocks atlas; 'minecraft:missingno' is the checker. */
  readonly sprite: Id;
  /** The direction nearest the normal. */
  readonly face: Direction;
  /** The quad is hidden when the neighbour on this side covers it. */
  readonly cullface: Direction | undefined;
  /** The direction whose brightness the quad takes: `face`, unless the model overrides it. */
  readonly shade: Direction;
  /** For `tintOf`; -1 for none. */
  readonly tintIndex: number;
  readonly layer: RenderLayer;
  /** The least block and sky light, from 0 to 15. */
  readonly emission: number;
}

export interface BakedModel {
  readonly quads: readonly BakedQuad[];
  readonly ambientOcclusion: boolean;
  /** In the blocks or the items atlas. */
  readonly particle: Id;
}

/** One of its models is drawn: see `pickModel`. */
export interface BakedPart {
  readonly models: readonly BakedModel[];
  readonly weights: readonly number[];
  readonly totalWeight: number;
}

/** Plain data, fit for a structured clone. States that look alike share one, and models are shared between states. */
export interface BakedState {
  /** All are drawn. None, for a block that is invisible or drawn wholly by code. */
  readonly parts: readonly BakedPart[];
  readonly multipart: boolean;
  /** Its weighted models are picked as before 1.21.2. */
  readonly picksByRemainder?: true;
  /** Added to the position that seeds the pick, so that both halves of a door, bed or tall plant agree. */
  readonly seedOffset: readonly [x: number, y: number, z: number];
  /** Of the first part. Smooth lighting also needs the block to give no light. */
  readonly ambientOcclusion: boolean;
  readonly particle: Id;
}

export interface BlockModels {
  /** Bakes on first use. The very same object in later reloads, for as long as the state looks the same. */
  forState(stateId: number): BakedState;
  /** What the parts of a state that is drawn as itself are baked from, in their order. */
  choicesOf(stateId: number): readonly Choice[];
  /** Whether the stack has a blockstate file for a block, such as 'minecraft:stone'. */
  hasModel(block: Id): boolean;
  /** The state itself, or one that is like it if the base's version lacks its block. */
  drawnAs(stateId: number): number;
  /** An item frame, or a glowing one, facing north. */
  forFrame(type: Id, hasMap: boolean): { quads: BakedQuad[]; variants: Variant[] };
}
