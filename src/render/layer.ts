import type { FramebufferInfo } from 'twgl.js';
import type { Frame } from './frame.ts';
import type { Pass } from './passes/pass.ts';

/**
 * In the game's order. 'offscreen' is for what others read, such as the lightmap, and may leave any target bound.
 * 'effects' and 'gui' go to the canvas. Depth is cleared before 'hand' and before 'gui'.
 */
export const PHASES = [
  'offscreen',
  'sky',
  'terrain',
  'entities',
  'outline',
  'translucent',
  'particles',
  'clouds',
  'weather',
  'hand',
  'effects',
  'gui',
] as const;
export type Phase = (typeof PHASES)[number];

/** Something that is drawn. It owns its GL objects. */
export interface Layer {
  readonly passes: Partial<Record<Phase, Pass>>;
  /**
   * Once for each frame: whether it would now draw something else. A moved camera and a reload cause a redraw anyway.
   * `animated` is true if a sprite of some atlas has moved on to another frame.
   */
  update?(frame: Frame, animated: boolean, nowMs: number): boolean;
  /** Its picture will change by itself, and then come to rest. */
  readonly busy?: boolean;
  /** Where the world and the hand go in place of the canvas, for an effect to read. It needs a depth buffer. */
  target?(size: readonly [width: number, height: number]): FramebufferInfo | undefined;
  /** The context was lost and is back: all GL objects are gone. */
  restore?(): void;
}
