import type { StateId } from '../core/blocks/registry.ts';
import type { Id } from '../core/identifier.ts';
import type { ItemStack } from '../core/item-stack.ts';
import type { FileLocation } from '../core/problem.ts';
import type { Origin, Piece, Skin } from './entities/piece.ts';
import type { GlyphQuad } from './fonts/text-quads.ts';
import type { GuiElement } from './gui/elements.ts';
import type { ItemContext } from './items/context.ts';
import type { RuleUse } from './optifine/rule-use.ts';
import type { PipelineName } from './shaders/pipelines.ts';

export interface HeldItem {
  readonly stack: ItemStack;
  /** Unset in a slot. */
  readonly context?: ItemContext;
  readonly pieces: readonly Piece[];
}

/** Whose quads are being drawn. */
export type Subject =
  | { readonly kind: 'block'; readonly at: readonly [x: number, y: number, z: number]; readonly state: StateId }
  | { readonly kind: 'entity'; readonly type: Id }
  /** Without an item it is the arm. */
  | { readonly kind: 'hand'; readonly item: HeldItem | undefined }
  | { readonly kind: 'gui'; readonly element: GuiElement }
  /** The sky, clouds, weather a particle or the panorama. */
  | { readonly kind: 'scenery'; readonly phase: string };

export interface UsedProgram {
  readonly pipeline: PipelineName;
  /** Those of the program that ran, which is the base's if a pack's could not. */
  readonly files: readonly (FileLocation & { readonly id: Id })[];
}

/** One thing that a frame drew on some pixel, and what it drew it from. */
export interface Sighting {
  readonly subject: Subject;
  /** Its textures that lie on the pixel, top first. */
  readonly skins: readonly Skin[];
  readonly glyph?: GlyphQuad;
  /** All that was written on it in the world, as on a sign. */
  readonly glyphs: readonly GlyphQuad[];
  /** All that was drawn of it as pieces, on the pixel or not. */
  readonly pieces: readonly Piece[];
  /** Its pieces', and a block's own at this place. */
  readonly origins: readonly Origin[];
  /** The mods' rules that chose its textures there. */
  readonly uses: readonly RuleUse[];
  readonly programs: readonly UsedProgram[];
}
