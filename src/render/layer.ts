import type { FramebufferInfo } from 'twgl.js';
import type { Frame } from './frame.ts';
import type { Pass } from './passes/pass.ts';

/**
 * In drawing order. 'opaque' follows the opaque terrain. 'sky' follows the sky, which fills what is still empty, so
 * put what is infinitely far at depth 1. 'translucent' follows the translucent terrain. 'hand' is drawn in front of
 * all that. 'screen' comes last, and always goes to the canvas.
 */
export type Phase = 'opaque' | 'sky' | 'translucent' | 'hand' | 'screen';

/** Something that is drawn with the world. It owns its GL objects, and begins each pass with `beginPass`. */
export interface Layer {
  readonly passes: Partial<Record<Phase, Pass>>;
  /**
   * Once for each frame: whether it would now draw something else. A moved camera and a reload cause a redraw anyway.
   * `animated` is true if a sprite of some atlas has moved on to another frame.
   */
  update?(frame: Frame, animated: boolean, nowMs: number): boolean;
  /** Its picture will change by itself, and then come to rest. */
  readonly busy?: boolean;
  /** Where the phases before 'screen' go in place of the canvas, for an effect to read. It needs a depth buffer. */
  target?(size: readonly [width: number, height: number]): FramebufferInfo | undefined;
  /** The context was lost and is back: all GL objects are gone. */
  restore?(): void;
}
